import type { Clock, ServerEvent } from '@rpsls/protocol'

export interface Subscriber {
  /** One event that is sent to many in a row is encoded once. */
  send(event: ServerEvent): void
}

/** Sends one event to many, at less cost than one by one. */
export type Broadcast = (subscribers: Subscriber[], event: ServerEvent) => void

/** Views that follow each other within this time reach a crowd as one. */
const GATHER_MS = 50
const SLICE = 100

/** Passes a thing's latest view to a crowd, a slice at a time, so that nobody else waits for it. */
export class Relay<Member extends Subscriber> {
  readonly crowd = new Set<Member>()
  readonly #clock: Clock
  readonly #broadcast: Broadcast
  #latest: ServerEvent | null = null
  #isBusy = false

  constructor(clock: Clock, broadcast: Broadcast) {
    this.#clock = clock
    this.#broadcast = broadcast
  }

  offer(view: ServerEvent): void {
    this.#latest = view
    if (this.#isBusy) return
    this.#isBusy = true
    this.#clock.after(GATHER_MS, () => this.#pass(this.#latest, this.crowd.values()))
  }

  /** `first` is the view that the pass began with. If it is outdated, another pass follows. */
  #pass(first: ServerEvent | null, rest: Iterator<Subscriber, undefined>): void {
    const view = this.#latest
    if (!view) return
    const slice: Subscriber[] = []
    for (let next; slice.length < SLICE && (next = rest.next().value);) slice.push(next)
    this.#broadcast(slice, view)
    if (slice.length === SLICE) return void this.#clock.after(0, () => this.#pass(first, rest))
    this.#isBusy = false
    if (view !== first) this.offer(view)
  }
}
