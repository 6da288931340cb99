import {
  isTryLater,
  problem,
  type Clock,
  type CommandName,
  type Connection,
  type Payload,
  type Problem,
  type ReplyTo,
} from '@rpsls/protocol'

const WAIT_FOR_LINK_MS = 10_000
const UNREACHABLE = problem('unavailable', {
  message: 'The server cannot be reached. Check your connection.',
  detail: 'unreachable',
})

/** Holds a player's requests while the connection is coming up, and sends them in order. */
export class RequestQueue {
  readonly #connection: Connection
  readonly #clock: Clock
  readonly #waiting = new Map<(error: Problem | null) => void, CommandName>()
  isUp = false
  /** Why the connection will not come up, so that a request need not wait to find out. */
  #deadEnd: Problem | null = null

  constructor(connection: Connection, clock: Clock) {
    this.#connection = connection
    this.#clock = clock
  }

  /** Sends the requests that were held, and returns their names. */
  up(): CommandName[] {
    const held = [...this.#waiting.values()]
    this.isUp = true
    this.#deadEnd = null
    for (const release of this.#waiting.keys()) release(null)
    return held
  }

  /** Refuses the requests that are held and, unless the problem will pass, all later ones. */
  giveUp(error: Problem): void {
    this.isUp = false
    this.#deadEnd = isTryLater(error) ? null : error
    for (const release of this.#waiting.keys()) release(error)
  }

  request<Name extends CommandName>(name: Name, payload: Payload<Name>): Promise<ReplyTo<Name>> {
    if (this.isUp) return this.#connection.send(name, payload)
    if (this.#deadEnd) return Promise.resolve({ ok: false, error: this.#deadEnd })
    return new Promise((resolve) => {
      const release = (error: Problem | null) => {
        this.#waiting.delete(release)
        cancelTimeout()
        resolve(error ? { ok: false, error } : this.#connection.send(name, payload))
      }
      const cancelTimeout = this.#clock.after(WAIT_FOR_LINK_MS, () => release(UNREACHABLE))
      this.#waiting.set(release, name)
    })
  }
}
