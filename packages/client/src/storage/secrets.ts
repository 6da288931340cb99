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
    const keys = this.#keysStartingWith(`${this.#prefix}${code}:`)
    return keys.flatMap((key) => readSecret(this.#storage.get(key)) ?? [])
  }

  save(secret: Secret): void {
    this.#storage.set(this.#keyOf(secret), JSON.stringify(secret))
  }

  remove(secret: Secret): void {
    this.#storage.remove(this.#keyOf(secret))
  }

  /** Clears what is left of matches that were walked away from. */
  removeOld(now: number): void {
    for (const key of this.#keysStartingWith(this.#serverPrefix)) {
      const secret = readSecret(this.#storage.get(key))
      if (!secret || now - secret.sealedAt > KEEP_MS) this.#storage.remove(key)
    }
  }

  #keyOf({ code, commitment }: Secret): string {
    return `${this.#prefix}${code}:${commitment}`
  }

  #keysStartingWith(prefix: string): string[] {
    return [...this.#storage.keys()].filter((key) => key.startsWith(prefix))
  }
}

const storedSecret = v.pipe(v.string(), v.parseJson(), secretSchema)

function readSecret(stored: string | null): Secret | null {
  const parsed = v.safeParse(storedSecret, stored)
  return parsed.success ? parsed.output : null
}
