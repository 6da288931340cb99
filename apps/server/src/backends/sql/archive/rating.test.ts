import { expect, test } from 'vitest'
import { ratingAfter } from './rating.ts'

const rated = (rating, deviation) => ({ rating, deviation, volatility: 0.06 })

test("ratings follow the worked example in Glickman's paper on Glicko-2", () => {
  const after = ratingAfter(rated(1500, 200), [
    { opponent: rated(1400, 30), score: 1 },
    { opponent: rated(1550, 100), score: 0 },
    { opponent: rated(1700, 300), score: 0 },
  ])
  // The paper rounds at each step, so its last digit is off by one.
  expect(Math.abs(after.rating - 1464.06)).toBeLessThan(0.01)
  expect(Math.abs(after.deviation - 151.52)).toBeLessThan(0.01)
  expect(Math.abs(after.volatility - 0.05999)).toBeLessThan(0.00001)
})
