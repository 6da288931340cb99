import { createBot } from '@rpsls/bots'
import { FakeClock } from '@rpsls/protocol/fake-clock'
import { seededRandom } from '@rpsls/rules'
import { expect, test } from 'vitest'
import { LocalHost } from './local-host.ts'

// Whole matches over this host are played in the client's tests.

function device() {
  const clock = new FakeClock()
  const host = new LocalHost(clock, seededRandom(1), createBot)
  function connect(name) {
    const [line, events] = [host.connect(name), []]
    line.open((event) => events.push(event))
    return { ...line, events }
  }
  return { clock, connect }
}

test('a welcome comes after opening, never inside it', async () => {
  const { clock, connect } = device()
  const ann = connect(' Ann ')
  expect(ann.events).toEqual([])
  await clock.advance(0)
  expect(ann.events).toMatchObject([
    { name: 'welcome', payload: { player: { id: ann.playerId, name: 'Ann' } } },
  ])
})

test('a match on one device waits as long as its players like', async () => {
  const { clock, connect } = device()
  const [ann, ben] = [connect(), connect()]
  const { code } = (await ann.send('room:create', {})).room
  const { match } = (await ben.send('room:join', { code })).room
  await ann.send('move:commit', { code, match: match.id, round: 1, commitment: 'c'.repeat(64) })
  await clock.advance(7 * 24 * 3_600_000)
  expect((await ben.send('room:join', { code })).room.match).toMatchObject({
    round: 1,
    result: null,
  })
})

test('a new room replaces the old, and a closed connection hears nothing', async () => {
  const { clock, connect } = device()
  const [ann, fan] = [connect(), connect()]
  const old = await ann.send('room:create', { bot: 'random' })
  const { room } = await ann.send('room:create', { bot: 'master' })
  expect((await fan.send('room:watch', old.room)).error.code).toBe('room_not_found')
  expect((await fan.send('room:watch', room)).seat).toBeNull()
  fan.close()
  await ann.send('match:resign', { code: room.code, match: room.match.id })
  await clock.advance(0)
  expect(ann.events.at(-1).payload.match.result.reason).toBe('resigned')
  expect(fan.events.map(({ name }) => name)).toEqual(['welcome'])
})

test('commands are checked as a server checks them, and the queue needs one', async () => {
  const ann = device().connect()
  const refused = await ann.send('room:create', { settings: { target: 0 } })
  expect(refused.error.field).toBe('settings.target')
  expect((await ann.send('queue:join', {})).error.message).toBe('That needs a server.')
})
