import { refuse, type Refusal } from '@rpsls/protocol'
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible'
import type { Limits, Rate } from './limits.ts'

/** What a meter needs of a rate limiter. */
export interface Counter {
  penalty(key: string): Promise<RateLimiterRes>
  get(key: string): Promise<RateLimiterRes | null>
}

export type CounterFactory = (rate: Rate, name: string) => Counter

export function memoryCounter(rate: Rate): Counter {
  return new RateLimiterMemory({ points: rate.count, duration: rate.seconds })
}

const ALLOWED = Promise.resolve(null)

/** Counts one kind of thing per key, and words the refusal once there are too many. */
class Meter {
  readonly #limiter: Counter | null
  readonly #rate: Rate | null
  readonly #what: string

  constructor(rate: Rate | null, what: string, limiter: (rate: Rate) => Counter) {
    this.#limiter = rate && limiter(rate)
    this.#rate = rate
    this.#what = what
  }

  /** Counts one more, and refuses it if it is one too many. */
  take(key: string): Promise<Refusal | null> {
    return this.#limiter?.penalty(key).then((usage) => this.#refusalPast(usage, 0)) ?? ALLOWED
  }

  /** Refuses if one more would be too many, without counting it. */
  peek(key: string): Promise<Refusal | null> {
    return this.#limiter?.get(key).then((usage) => this.#refusalPast(usage, 1)) ?? ALLOWED
  }

  #refusalPast(usage: RateLimiterRes | null, more: number): Refusal | null {
    if (!usage || !this.#rate || usage.consumedPoints + more <= this.#rate.count) return null
    return tooMany(this.#what, this.#rate, usage.msBeforeNext)
  }
}

export function tooMany(what: string, { count, seconds }: Rate, waitMs: number): Refusal {
  const period = seconds === 1 ? 'a second' : `in ${seconds} seconds`
  const retryAfterMs = Math.max(waitMs, 1)
  const wait = `Try again in ${Math.ceil(retryAfterMs / 1000)} s.`
  const message = `Too many ${what}: the limit is ${count} ${period}. ${wait}`
  return refuse('rate_limited', { message, retryAfterMs })
}

export function createMeters(limits: Limits, sharedCounter: CounterFactory) {
  const shared = (limit: Rate | null, what: string) =>
    new Meter(limit, `${what} from your network`, (rate) =>
      sharedCounter(rate, what.replaceAll(' ', '-')),
    )
  return {
    // It guards a node's own processor, so each node counts for itself.
    requests: new Meter(limits.requestsPerAddress, 'requests from your network', memoryCounter),
    newConnections: shared(limits.newConnectionsPerAddress, 'new connections'),
    newRooms: shared(limits.newRoomsPerAddress, 'new rooms'),
    wrongCodes: shared(limits.wrongCodesPerAddress, 'wrong room codes'),
  }
}

export type Meters = ReturnType<typeof createMeters>
