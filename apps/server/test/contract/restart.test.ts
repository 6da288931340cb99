import { GRACE_MS } from '@rpsls/room'
import { commitmentOf, seededRandom } from '@rpsls/rules'
import { describe, expect, test } from 'vitest'
import { playRound, sealed, startAgainstBot, startFriends } from '../raw-player.ts'
import { testServer } from '../test-server.ts'

const WEEK_MS = 7 * 24 * 3_600_000

/** Restarts the server, and gives the game's players new sockets that have joined nothing. */
async function restart(server, game, downMs = 0) {
  await server.stop()
  server.clock.leap(downMs)
  await server.start()
  const players = await Promise.all(game.players.map(({ token }) => server.player({ token })))
  return { ...game, players, host: players[0], guest: players[1] }
}

describe('after a restart', () => {
  test.each([0, 1, 2, 3])('a round goes on from message %i of its four', async (sentBefore) => {
    const server = await testServer()
    const before = await startFriends(server)
    await playRound(before, 1, 'rock', 'scissors')
    const moves = [sealed(before, 2, 0, 'paper'), sealed(before, 2, 1, 'lizard')]
    const messages = ['commit', 'reveal'].flatMap((step) =>
      moves.map((move, seat) => (game) => game.players[seat].must(`move:${step}`, move[step])),
    )
    for (const send of messages.slice(0, sentBefore)) await send(before)
    const { match, now } = await server.view(before.code)

    const game = await restart(server, before)
    const resumed = await server.view(game.code)
    expect(resumed.match).toEqual({ ...match, deadline: match.deadline && expect.any(Number) })
    // The clock gets back the time that the server was down for, and no more.
    expect(resumed.match.deadline - match.deadline).toBeGreaterThanOrEqual(0)
    expect(resumed.match.deadline - match.deadline).toBeLessThanOrEqual(resumed.now - now + 1000)
    expect(resumed.seats.map(({ online }) => online)).toEqual([false, false])

    for (const send of messages.slice(sentBefore)) await send(game)
    const entry = await game.guest.must('room:join', { code: game.code })
    expect(entry.rounds.map(({ winner }) => winner)).toEqual([0, 1])
    expect(entry.room.seats.map(({ online }) => online)).toEqual([false, true])
  })

  test('the bot opens the move that it had sealed', async () => {
    const server = await testServer()
    const before = await startAgainstBot(server, {}, 'master')
    const game = await restart(server, before)
    await playRound(game, 1, 'rock')
    const { gesture, salt } = (await server.view(game.code)).match.last.moves[1]
    expect(commitmentOf({ match: game.match, round: 1, seat: 1, gesture, salt })).toBe(
      before.room.match.commitments[1],
    )
  })

  test('the bot still knows what it had learnt', async () => {
    const server = await testServer({
      limits: { commandsPerSocket: null },
      random: seededRandom(1),
    })
    let game = await startAgainstBot(server, { target: null }, 'master')
    const cycle = ['rock', 'spock', 'lizard']
    for (let round = 1; round <= 60; round++) await playRound(game, round, cycle[round % 3])
    const [, winsBefore] = (await server.view(game.code)).match.score
    // A bot that began afresh after each restart would win about 5 of these.
    for (let round = 61; round <= 72; round++) {
      game = await restart(server, game)
      await playRound(game, round, cycle[round % 3])
    }
    expect((await server.view(game.code)).match.score[1] - winsBefore).toBeGreaterThanOrEqual(10)
  })

  test('no clock has run out, however long the server was down, and each then runs', async () => {
    const server = await testServer()
    const before = await startFriends(server, { moveSeconds: 5, timeLimitSeconds: 10 })
    await playRound(before, 1, 'rock', 'rock')
    await before.host.must('move:commit', sealed(before, 2, 0, 'rock').commit)
    const invite = (await before.guest.must('room:create')).room.code

    const stoppedAt = server.clock.now()
    const game = await restart(server, before, WEEK_MS)
    const { room } = await game.host.must('room:join', { code: game.code })
    expect(room.match).toMatchObject({ round: 2, score: [0, 0], result: null })
    for (const clock of [room.match.deadline, room.match.endsAt]) {
      expect(clock).toBeGreaterThanOrEqual(stoppedAt + WEEK_MS + GRACE_MS)
    }
    expect((await server.view(invite)).code).toBe(invite)

    server.clock.leap(GRACE_MS)
    const { match } = await game.host.next('room', (view) => view.match.result)
    expect(match.result).toMatchObject({ winner: 0, reason: 'time' })
  })

  test('a match is not idle for the time that nobody could move in', async () => {
    const server = await testServer()
    const game = await restart(server, await startAgainstBot(server), WEEK_MS)
    server.clock.leap(29 * 60_000)
    await playRound(game, 1, 'rock')
    expect((await server.view(game.code)).match).toMatchObject({ round: 2, result: null })
  })

  test('the series stands, an offer of a rematch is withdrawn, and the receipt is there', async () => {
    const server = await testServer()
    const before = await startFriends(server, { target: 1, listed: true })
    await playRound(before, 1, 'rock', 'paper')
    await before.host.must('match:rematch', { code: before.code, match: before.match })

    const game = await restart(server, before)
    const { series, seats } = await server.view(game.code)
    expect([series, seats[0].wantsRematch]).toEqual([[0, 1], false])
    expect(await server.json(`/api/matches/${game.match}`)).toMatchObject({ rated: true })
    const { leaders } = await server.json('/api/leaderboard')
    expect(leaders.map(({ matches }) => matches)).toEqual([1, 1])
  })
})
