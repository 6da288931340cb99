import { IN_USE } from '@rpsls/room'
import type { Store } from '../../ports/store.ts'

/** Others may take the place that an eviction has made. */
const EVICTIONS_AT_MOST = 25

interface Evicting {
  idOf(key: string): string
  act(id: string, action: { name: 'evict' }): Promise<unknown>
}

/** Evicts the lowest of `evictable` until `index` holds fewer than `limit`, and says whether it does. */
export async function makeWay(
  runner: Evicting,
  store: Store,
  { index, limit, evictable = index }: { index: string; limit: number; evictable?: string },
): Promise<boolean> {
  for (let evicted = 0; limit < Infinity && (await store.count(index)) >= limit; evicted++) {
    const [oldest] = await store.range(evictable, IN_USE - 1, 1)
    if (!oldest || evicted === EVICTIONS_AT_MOST) return false
    await runner.act(runner.idOf(oldest.key), { name: 'evict' })
  }
  return true
}
