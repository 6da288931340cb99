import type { Refusal } from '@rpsls/protocol'
import type { Rate } from './limits.ts'
import { tooMany, type Counted } from './meter.ts'

/** A meter for one owner. It is on the path of every move, so it needs no promise and no timer. */
export class Allowance {
  readonly #rate: Rate
  readonly #what: Counted
  #renewedAt = -Infinity
  #taken = 0

  constructor(rate: Rate, what: Counted) {
    this.#rate = rate
    this.#what = what
  }

  /** Counts one more, and refuses it if it is one too many. */
  take(now: number): Refusal | null {
    const periodMs = this.#rate.seconds * 1000
    // A clock that was set back must not stretch the period.
    if (now < this.#renewedAt || now >= this.#renewedAt + periodMs) {
      this.#renewedAt = now
      this.#taken = 0
    }
    if (++this.#taken <= this.#rate.count) return null
    return tooMany(this.#what, this.#rate, this.#renewedAt + periodMs - now)
  }
}
