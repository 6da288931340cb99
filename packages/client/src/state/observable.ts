type Listener<State> = (state: State) => void
type Present<Found> = Exclude<Found, null | undefined | false>

/** A value that is replaced, never mutated. `subscribe` follows Svelte's store contract. */
export class Observable<State extends object> {
  #state: State
  readonly #listeners = new Set<Listener<State>>()
  readonly #unpublished: { state: State; listeners: Listener<State>[] }[] = []

  constructor(initial: State) {
    this.#state = initial
  }

  get state(): State {
    return this.#state
  }

  /** Calls the listener now and after each change. Returns a function that stops it. */
  subscribe(listener: Listener<State>): () => void {
    this.#listeners.add(listener)
    listener(this.#state)
    return () => void this.#listeners.delete(listener)
  }

  /** Resolves with the first thing that `find` makes of a state, now or later, that is truthy. */
  until<Found>(find: (state: State) => Found): Promise<Present<Found>> {
    return new Promise((resolve, reject) => {
      const listener = (state: State) => {
        try {
          const found = find(state)
          if (!found) return
          resolve(found as Present<Found>)
        } catch (error) {
          // Thrown from here, it would stop whatever made the change, and again at each later one.
          // eslint-disable-next-line @typescript-eslint/prefer-promise-reject-errors
          reject(error)
        }
        this.#listeners.delete(listener)
      }
      this.subscribe(listener)
    })
  }

  protected update(changes: Partial<State>): void {
    const next = withChanges(this.#state, changes)
    if (next === this.#state) return
    this.#state = next
    // A listener may cause another change. It waits its turn, so all hear of changes in order.
    if (this.#unpublished.push({ state: next, listeners: [...this.#listeners] }) > 1) return
    try {
      for (const { state, listeners } of this.#unpublished) {
        for (const listener of listeners) {
          if (this.#listeners.has(listener)) listener(state)
        }
      }
    } finally {
      this.#unpublished.length = 0
    }
  }
}

/** The same object if the changes change nothing. */
export function withChanges<State extends object>(state: State, changes: Partial<State>): State {
  const keys = Object.keys(changes) as (keyof State)[]
  return keys.every((key) => changes[key] === state[key]) ? state : { ...state, ...changes }
}
