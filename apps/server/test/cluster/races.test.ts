import { expect, test } from 'vitest'
import { NO_RATE_LIMITS } from '../../src/features/limits/limits.ts'
import { playRound, startFriends } from '../raw-player.ts'
import { askPostgres } from '../services.ts'
import { testServer } from '../test-server.ts'

const times = (count, make) => Promise.all(Array.from({ length: count }, (_, at) => make(at)))

test('a spectator misses no change that is made just as they arrive', async () => {
  const server = await testServer({ limits: NO_RATE_LIMITS })
  const [host, watcher] = [await server.player(), await server.player()]
  for (let trial = 0; trial < 100; trial++) {
    const { code } = (await host.must('room:create')).room
    const name = `Name ${trial}`
    const [entry] = await Promise.all([
      watcher.must('room:watch', { code }),
      host.must('player:rename', { name }),
    ])
    const seen =
      entry.room.seats[0].name === name
        ? entry.room
        : await watcher.next('room', (view) => view.seats[0].name === name)
    expect(seen.code).toBe(code)
  }
})

test('a crowd that queues at once on two nodes is paired off, each player once', async () => {
  const server = await testServer()
  const players = await times(60, () => server.player())
  await Promise.all(players.map((player) => player.must('queue:join', { fallback: false })))
  const codes = await Promise.all(
    players.map(async (player) => (await player.next('matched')).code),
  )
  expect(new Set(codes).size).toBe(30)
  expect(await server.nodes()[0].features.rooms.count()).toBe(30)
  await Promise.all(players.map((player, at) => player.must('room:join', { code: codes[at] })))
  expect(players.map((player) => player.heard('matched').length)).toEqual(Array(60).fill(1))
})

test('cancelling as a partner arrives pairs both or neither', async () => {
  const server = await testServer({ limits: NO_RATE_LIMITS })
  const { rooms, matchmaker } = server.nodes()[0].features
  const [leaver, other] = [await server.player(), await server.player()]
  for (let trial = 0; trial < 50; trial++) {
    const roomsBefore = await rooms.count()
    await leaver.must('queue:join', { fallback: false })
    const arrival = other.must('queue:join', { fallback: false })
    // Each trial cancels a little later than the last.
    for (let wait = trial % 10; wait > 0; wait--) await leaver.must('server:ping')
    await Promise.all([arrival, leaver.must('queue:leave')])
    await matchmaker.pairings.catchUp()
    const isPaired = (await rooms.count()) > roomsBefore
    expect((await matchmaker.waiting()).waiting).toBe(isPaired ? 0 : 1)
    if (isPaired) expect(await leaver.next('matched')).toEqual(await other.next('matched'))
    else await other.must('queue:leave')
  }
})

test('matches of one player that end at once on two nodes each move their rating', async () => {
  const server = await testServer()
  const host = await server.player()
  const games = []
  for (let made = 0; made < 12; made++) {
    const players = [await server.player({ token: host.token }), await server.player()]
    games.push(await startFriends(server, { target: 1, listed: true }, players))
  }
  await Promise.all(games.map((game) => playRound(game, 1, 'paper', 'rock')))
  const { leaders } = await server.json('/api/leaderboard')
  expect(leaders[0]).toMatchObject({ id: host.id, matches: 12 })
  const [{ count }] = await askPostgres(
    server.cluster.database,
    'select count(*) from rpsls.matches',
  )
  expect(count).toBe('12')
})
