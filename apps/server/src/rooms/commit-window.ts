import type { Clock } from '@rpsls/protocol'

/** A round waits for two transactions, so this shows twice in its latency. */
const SPACING_MS = 8
/** Commands that wait in larger batches outlive young garbage collections, which is costly. */
const ROOMS_AT_MOST = 128

/** Says when to store: at once on a quiet server, and on a busy one every few milliseconds. */
export class CommitWindow {
  readonly #clock: Clock
  readonly #commit: () => void
  #closedAt = -Infinity
  #cancel: (() => void) | null = null

  constructor(clock: Clock, commit: () => void) {
    this.#clock = clock
    this.#commit = commit
  }

  /** Call it for each change, with the number of rooms that were waiting before it. */
  admit(waiting: number): void {
    // Not at once, nor in a microtask: the query builder may be inside a transaction.
    if (waiting >= ROOMS_AT_MOST) process.nextTick(() => this.close())
    if (this.#cancel) return
    const sinceLast = Math.max(this.#clock.now() - this.#closedAt, 0)
    this.#cancel = this.#clock.after(Math.max(SPACING_MS - sinceLast, 0), () => this.close())
  }

  close(): void {
    if (!this.#cancel) return
    this.#cancel()
    this.#cancel = null
    this.#closedAt = this.#clock.now()
    this.#commit()
  }
}
