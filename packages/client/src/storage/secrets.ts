import * as v from 'valibot'
import { forgivingStorage, keyPrefix, type ClientStorage } from './storage.ts'

// Long enough to outlast a server that is down over a weekend.
const KEEP_MS = 7 * 24 * 3_600_000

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
      if (!secret || now - secret.sealedAt > KEEP_MS) this.#storage.remove(key)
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
