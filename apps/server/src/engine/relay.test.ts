import { FakeClock } from '@rpsls/protocol/fake-clock'
import { expect, test } from 'vitest'
import { Relay } from './relay.ts'

function crowdOf(size) {
  const clock = new FakeClock()
  const members = new Map(Array.from({ length: size }, () => [{ heard: [] }, true]))
  const onSlice = []
  const relay = new Relay({ members, advance: (news) => () => news }, clock, (slice, news) => {
    for (const { heard } of slice) heard.push(news)
    onSlice.shift()?.()
  })
  return { clock, relay, onSlice, heard: [...members.keys()].map(({ heard }) => heard) }
}

test('views are gathered, and one that comes during a pass still reaches everyone', async () => {
  const { clock, relay, onSlice, heard } = crowdOf(150)
  const offer = (version) => relay.offer({ version, log: [version] }, true)
  onSlice.push(() => offer(3))
  offer(1)
  offer(2)
  await clock.advance(1000)
  const expected = [
    { version: 2, log: [1, 2] },
    { version: 3, log: [3] },
  ]
  expect(heard).toEqual(Array(150).fill(expected))
})

test.each([
  [10, 50],
  [1000, 250],
])('a crowd of %i waits %i ms', async (size, ms) => {
  const { clock, relay, heard } = crowdOf(size)
  relay.offer({ version: 1, log: [] }, true)
  await clock.advance(ms - 1)
  expect(heard[0]).toHaveLength(0)
  await clock.advance(1)
  expect(heard[0]).toHaveLength(1)
})

test('entries of a log that has been cleared since are left out', async () => {
  const { clock, relay, heard } = crowdOf(1)
  relay.offer({ version: 1, log: ['old'] }, true)
  relay.offer({ version: 2, log: [] }, false)
  relay.offer({ version: 3, log: ['new'] }, true)
  await clock.advance(1000)
  expect(heard).toEqual([[{ version: 3, log: ['new'] }]])
})
