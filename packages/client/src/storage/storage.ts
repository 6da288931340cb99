import { isToken, newToken } from '@rpsls/protocol'
import { secureRandom } from '@rpsls/rules'

/** Where a client keeps its token and its sealed moves. Any method may throw. */
export interface ClientStorage {
  get(key: string): string | null
  set(key: string, value: string): void
  remove(key: string): void
  keys(): Iterable<string>
}

export function memoryStorage(): ClientStorage {
  const items = new Map<string, string>()
  return {
    get: (key) => items.get(key) ?? null,
    set: (key, value) => void items.set(key, value),
    remove: (key) => void items.delete(key),
    keys: () => items.keys(),
  }
}

/** Never throws: what blocked or full storage won't take is kept in `spare`, so play goes on. */
export function forgivingStorage(storage: ClientStorage, spare = memoryStorage()): ClientStorage {
  return {
    get: (key) => spare.get(key) ?? attempt(() => storage.get(key)) ?? null,
    set(key, value) {
      try {
        storage.set(key, value)
        spare.remove(key)
      } catch {
        spare.set(key, value)
      }
    },
    remove(key) {
      spare.remove(key)
      attempt(() => storage.remove(key))
    },
    keys: () => new Set([...spare.keys(), ...(attempt(() => [...storage.keys()]) ?? [])]),
  }
}

/** The prefix of all that is kept for one server. */
export function keyPrefix(address: string): string {
  return `rpsls:1:${address}|`
}

/** The player's token for a server, made on first use. No two servers see the same one. */
export function tokenFor(storage: ClientStorage, address: string): string {
  const saved = attempt(() => storage.get(`${keyPrefix(address)}token`))
  if (saved && isToken(saved)) return saved
  const token = newToken(secureRandom)
  saveToken(storage, address, token)
  return token
}

export function saveToken(storage: ClientStorage, address: string, token: string): void {
  forgivingStorage(storage).set(`${keyPrefix(address)}token`, token)
}

function attempt<T>(action: () => T): T | undefined {
  try {
    return action()
  } catch {
    return undefined
  }
}
