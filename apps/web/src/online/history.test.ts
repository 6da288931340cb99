import { expect, onTestFinished, test, vi } from 'vitest'

const KEY = 'rpsls:web:1:history'

/** As much of a page as the history needs. */
function pageWith(finished) {
  const items = new Map([[KEY, JSON.stringify({ finished })]])
  const localStorage = {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
  }
  vi.stubGlobal('localStorage', localStorage)
  vi.stubGlobal('window', { localStorage })
  vi.stubGlobal('addEventListener', () => {})
  vi.stubGlobal('$state', { raw: (value) => value })
  onTestFinished(() => vi.unstubAllGlobals())
  return () => JSON.parse(items.get(KEY)).finished
}

test('a damaged match costs no other, and a later version’s fields are kept', async () => {
  const sound = { id: 'a', opponent: 'Ben', score: '3:1', outcome: 'win', endedAt: 1, rating: 9 }
  const stored = pageWith([{ id: 'b', outcome: null }, sound])
  const { remember } = await import('./history.ts')
  const seats = ['Ann', 'Ben'].map((name) => ({ name, bot: null }))
  const match = { id: 'c', score: [0, 3], result: { winner: 1 } }
  remember({ seat: 0, room: { code: 'BCDFGH', now: 2, seats, match } })
  expect(stored()).toEqual([expect.objectContaining({ id: 'c' }), sound])
})
