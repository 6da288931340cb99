import { gesturesOf, VARIANTS } from '@rpsls/rules'
import { expect, test } from 'vitest'
import { placeOf } from './layout.ts'

test.each(VARIANTS)('the discs of %s stay inside the ring and apart', (variant) => {
  const places = gesturesOf(variant).map((gesture) => placeOf(variant, gesture))
  for (const [at, { x, y, size }] of places.entries()) {
    expect(Math.max(Math.abs(x - 50), Math.abs(y - 50)) + size / 2).toBeLessThanOrEqual(50)
    for (const other of places.slice(at + 1)) {
      expect(Math.hypot(x - other.x, y - other.y)).toBeGreaterThan(size)
    }
  }
})

test('five gestures stand as in the usual diagram', () => {
  const bearing = ({ x, y }) => (Math.atan2(x - 50, 53.5 - y) + 2 * Math.PI) % (2 * Math.PI)
  const order = gesturesOf('rpsls').toSorted(
    (a, b) => bearing(placeOf('rpsls', a)) - bearing(placeOf('rpsls', b)),
  )
  expect(order).toEqual(['scissors', 'paper', 'rock', 'lizard', 'spock'])
})
