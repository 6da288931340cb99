import { expect, test, vi } from 'vitest'
import { playRound, sealed, startFriends } from './raw-player.ts'
import { testServer } from './test-server.ts'

const health = async (server) => (await server.fetch('/healthz')).status
const healed = (server) =>
  vi.waitUntil(async () => (await health(server)) === 200, { timeout: 30_000 })

/** Lets the database grow no further, and makes rooms until one no longer fits. */
async function fillDisk(server) {
  server.sqlite.exec('vacuum; pragma max_page_count = 1')
  const filler = await server.player()
  for (let made = 0; made < 40; made++) {
    const reply = await filler.ask('room:create')
    if (!reply.ok) return { made, error: reply.error }
  }
  throw new Error('The disk never filled')
}

const freeDisk = (server) => server.sqlite.exec('pragma max_page_count = 1000000')

function expectOneOutage(server) {
  expect(server.takeReports()).toEqual([
    expect.stringMatching(/takes no writes.*disk is full/),
    expect.stringMatching(/works again/),
  ])
}

test('a full disk refuses commands, changes nothing, and heals with the disk', async () => {
  const server = await testServer()
  const game = await startFriends(server, { moveSeconds: 5 })
  await playRound(game, 1, 'rock', 'rock')
  const [first, second] = [sealed(game, 2, 0, 'rock'), sealed(game, 2, 1, 'paper')]
  await game.host.must('move:commit', first.commit)

  const { made, error } = await fillDisk(server)
  expect(error).toMatchObject({ code: 'unavailable', retryAfterMs: expect.any(Number) })
  expect(await health(server)).toBe(503)
  expect(server.rows('things')).toBe(1 + made)
  expect(await game.guest.refusal('move:commit', second.commit)).toBe('unavailable')
  expect(await game.guest.refusal('queue:join')).toBe('unavailable')
  expect((await server.view(game.code)).match.commitments).toEqual([first.commit.commitment, null])

  // Far past the move clock, which must not count the time that nobody could move in.
  server.clock.leap(600_000)
  freeDisk(server)
  await healed(server)
  await game.guest.must('move:commit', second.commit)
  await game.host.must('move:reveal', first.reveal)
  await game.guest.must('move:reveal', second.reveal)
  const { match } = await game.host.next('room', (view) => view.match?.round === 3)
  expect(match.score).toEqual([0, 1])
  expectOneOutage(server)
})

test('a write that fails is told to nobody, in any room that shared it', async () => {
  const server = await testServer()
  const games = [await startFriends(server), await startFriends(server)]
  const moves = games.map((game) => sealed(game, 1, 0, 'rock').commit)
  server.sqlite.exec('pragma query_only = on')
  const replies = await Promise.all(games.map(({ host }, at) => host.ask('move:commit', moves[at])))
  expect(replies.map(({ error }) => error?.code)).toEqual(['unavailable', 'unavailable'])

  server.sqlite.exec('pragma query_only = off')
  await healed(server)
  for (const [at, game] of games.entries()) {
    await game.guest.must('room:join', { code: game.code })
    expect(game.guest.frames.join()).not.toContain(moves[at].commitment)
    await playRound(game, 1, 'paper', 'rock')
  }
  expect(server.takeReports()).toHaveLength(2)
})

test('a player who leaves during an outage is offline after it', async () => {
  const server = await testServer()
  const game = await startFriends(server)
  await fillDisk(server)
  await game.host.must('lobby:watch')
  game.guest.socket.disconnect()
  await game.host.next('lobby', ({ online }) => online === 2)
  freeDisk(server)
  const { seats } = await game.host.next('room', (view) => view.seats[1]?.online === false)
  expect(seats[0].online).toBe(true)
  await healed(server)
  expectOneOutage(server)
})
