import { DAY_MS } from '@rpsls/rules'
import * as v from 'valibot'
import { forgivingStorage, keyPrefix, type ClientStorage } from './storage.ts'

// Long enough to outlast a server that is down over a weekend.
const KEEP_DAYS = 7
// Two of the longest turns, and as long again for a server that is seldom on.
const KEEP_DAYS_BY_TURNS = 60

const secretSchema = v.object({
  code: v.string(),
  match: v.string(),
  round: v.number(),
  commitment: v.string(),
  gesture: v.string(),
  salt: v.string(),
  /** The server has said that this commitment is the one in our seat. */
  accepted: v.boolean(),
  /** The opponent's commitment, saved just before we reveal. */
  against: v.nullable(v.string()),
  sealedAt: v.number(),
  /** The server may have the move before the opponent has sealed theirs. */
  entrusted: v.optional(v.boolean()),
  byTurns: v.optional(v.boolean()),
})

const storedSecret = v.fallback(v.nullable(v.pipe(v.string(), v.parseJson(), secretSchema)), null)

export type Secret = v.InferOutput<typeof secretSchema>

/** One player's sealed moves for one server, keyed by commitment. Other tabs may read and write them too. */
export class Secrets {
  readonly #storage: ClientStorage
  readonly #serverPrefix: string
  readonly #prefix: string

  constructor(storage: ClientStorage, address: string, playerId: string) {
    this.#storage = forgivingStorage(storage)
    this.#serverPrefix = `${keyPrefix(address)}secret:`
    // Two players on one device may share a storage, and even a room.
    this.#prefix = `${this.#serverPrefix}${playerId}:`
  }

  ofRoom(code: string): Secret[] {
    return this.#read(`${this.#prefix}${code}:`).flatMap(({ secret }) => secret ?? [])
  }

  save(secret: Secret): void {
    this.#storage.set(this.#keyOf(secret), JSON.stringify(secret))
  }

  remove(secret: Secret): void {
    this.#storage.remove(this.#keyOf(secret))
  }

  /** Clears what is left of matches that were walked away from. */
  removeOld(now: number): void {
    for (const { key, secret } of this.#read(this.#serverPrefix)) {
      const keepMs = (secret?.byTurns ? KEEP_DAYS_BY_TURNS : KEEP_DAYS) * DAY_MS
      if (!secret || now - secret.sealedAt > keepMs) this.#storage.remove(key)
    }
  }

  #keyOf({ code, commitment }: Secret): string {
    return `${this.#prefix}${code}:${commitment}`
  }

  /** `secret` is null where what is stored is damaged. */
  #read(prefix: string): { key: string; secret: Secret | null }[] {
    const keys = [...this.#storage.keys()].filter((key) => key.startsWith(prefix))
    return keys.map((key) => ({ key, secret: v.parse(storedSecret, this.#storage.get(key)) }))
  }
}
