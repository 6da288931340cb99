import { expect, test } from 'vitest'
import { Allowance } from './allowance.ts'

test.each([
  ['refuses the third in a period', [0, 1, 400], [null, null, 600]],
  [
    'is renewed when the period ends',
    [0, 1, 999, 1000, 1001, 1500],
    [null, null, 1, null, null, 500],
  ],
  ['is renewed when the clock is set back', [5000, 5001, 0], [null, null, null]],
])('an allowance of two a second %s', (_, times, waits) => {
  const allowance = new Allowance({ count: 2, seconds: 1 }, 'commands')
  expect(times.map((now) => allowance.take(now)?.error.retryAfterMs ?? null)).toEqual(waits)
})
