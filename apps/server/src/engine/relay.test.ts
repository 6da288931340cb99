import { FakeClock } from '@rpsls/protocol/fake-clock'
import { expect, test } from 'vitest'
import { Relay } from './relay.ts'

const tellAll = (crowd, event) => crowd.forEach((each) => each.send(event))

test('views are gathered, and one that comes during a pass still reaches everyone', async () => {
  const clock = new FakeClock()
  const relay = new Relay(clock, tellAll)
  const heard = Array.from({ length: 150 }, () => [])
  for (const [at, views] of heard.entries()) {
    const send = (view) => {
      if (views.push(view) === 1 && at === 0) relay.offer('third')
    }
    relay.crowd.add({ send })
  }
  relay.offer('first')
  relay.offer('second')
  await clock.advance(1000)
  expect(heard[0]).toEqual(['second', 'third'])
  expect(new Set(heard.map((views) => views.at(-1)))).toEqual(new Set(['third']))
})
