import { expect, test } from 'vitest'
import { schoolDay } from './school.ts'

test('a school of 500 stays within the limits, over websocket', async () => {
  const receipts = await schoolDay('websocket')
  expect(receipts.filter(({ result }) => result?.reason === 'target')).toHaveLength(250)
})
