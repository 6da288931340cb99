import { seededRandom } from '@rpsls/rules'
import { expect, test } from 'vitest'
import { newRoomCode } from './room-code.ts'

test('new codes are six characters, and use the whole alphabet', () => {
  const random = seededRandom(1)
  const codes = Array.from({ length: 200 }, () => newRoomCode(random))
  expect(new Set(codes.map((code) => code.length))).toEqual(new Set([6]))
  expect([...new Set(codes.join(''))].sort().join('')).toBe('23456789BCDFGHJKMNPQRSTVWXZ')
})
