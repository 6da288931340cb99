import { commitmentOf } from '@rpsls/rules'
import { describe, expect, test } from 'vitest'
import { playRound, sealed, startAgainstBot, startFriends } from '../raw-player.ts'
import { testServer } from '../test-server.ts'

const isOver = ({ match }) => match.phase === 'over'

describe('a round', () => {
  test('goes from commit to reveal to the next round, a view at each step but one', async () => {
    const game = await startFriends(await testServer())
    const { host, guest } = game
    const [first, second] = [sealed(game, 1, 0, 'paper'), sealed(game, 1, 1, 'spock')]
    await host.must('move:commit', first.commit)
    await guest.must('move:commit', second.commit)
    await host.must('move:reveal', first.reveal)
    await guest.must('move:reveal', second.reveal)

    const { match } = await host.next('room', ({ match }) => match.round === 2)
    const steps = host.heard('room').map((view) => [view.version, view.match.phase])
    expect(steps).toEqual([
      [2, 'commit'],
      [3, 'commit'],
      [4, 'reveal'],
      [5, 'commit'],
    ])
    expect(match).toMatchObject({ score: [1, 0], commitments: [null, null], deadline: null })
    expect(match.last).toEqual({
      number: 1,
      winner: 0,
      moves: [first, second].map(({ commit, reveal }) => ({
        commitment: commit.commitment,
        gesture: reveal.gesture,
        salt: reveal.salt,
      })),
    })
  })

  test('counts both of two moves made in the same instant, and resolves once', async () => {
    const server = await testServer({ limits: { commandsPerSocket: null } })
    const game = await startFriends(server, { target: 40 })
    for (let round = 1; round <= 40; round++) await playRound(game, round, 'rock', 'scissors')
    const view = await game.guest.next('room', isOver)
    expect(view).toMatchObject({ series: [1, 0], match: { score: [40, 0], last: { number: 40 } } })
  })

  test('refuses each wrong move with its own code, and then takes the right one', async () => {
    const game = await startFriends(await testServer())
    const { host, guest, code, match } = game
    const { commit, reveal } = sealed(game, 1, 0, 'rock')
    const cheat = sealed(game, 1, 1, 'bomb')

    expect(await host.refusal('move:commit', { ...commit, round: 2 })).toBe('stale')
    expect(await host.refusal('move:commit', { ...commit, match: '0'.repeat(24) })).toBe('stale')
    expect(await host.refusal('move:commit', { ...commit, code: 'BBBBBB' })).toBe('room_not_found')
    await host.must('move:commit', commit)
    await host.must('move:commit', commit)
    expect(await host.refusal('move:commit', sealed(game, 1, 0, 'paper').commit)).toBe(
      'already_committed',
    )
    expect(await host.refusal('move:reveal', reveal)).toBe('too_early')
    expect(await host.refusal('match:rematch', { code, match })).toBe('too_early')
    await guest.must('move:commit', cheat.commit)
    expect(await host.refusal('move:reveal', { ...reveal, gesture: 'paper' })).toBe('bad_reveal')
    expect(await host.refusal('move:reveal', { ...reveal, gesture: 'constructor' })).toBe(
      'illegal_gesture',
    )
    const { error } = await guest.ask('move:reveal', cheat.reveal)
    expect(error.code).toBe('illegal_gesture')
    expect(error.message).not.toMatch(/bomb/i)
    await host.must('move:reveal', reveal)
    await host.must('move:reveal', reveal)
  })

  test('needs no following, and takes commands in the order sent', async () => {
    const server = await testServer()
    const game = await startAgainstBot(server)
    const elsewhere = await server.player({ token: game.host.token })
    for (const round of [1, 2]) {
      const { commit, reveal } = sealed(game, round, 0, 'bomb')
      elsewhere.socket.emit('move:commit', commit)
      elsewhere.socket.emit('move:reveal', reveal)
    }
    await elsewhere.must('server:ping')
    expect((await server.view(game.code)).match.score).toEqual([2, 0])
  })

  test('is refused by event when there is no callback', async () => {
    const game = await startFriends(await testServer())
    game.host.socket.emit('move:commit', sealed(game, 7, 0, 'rock').commit)
    expect(await game.host.next('refused')).toEqual({
      command: 'move:commit',
      error: { code: 'stale', message: expect.any(String) },
      code: game.code,
      match: game.match,
      round: 7,
    })
  })

  test('is lost on the clock, and two such rounds forfeit the match', async () => {
    const server = await testServer()
    const game = await startFriends(server)
    await game.host.must('move:commit', sealed(game, 1, 0, 'rock').commit)
    server.clock.leap(300_000)
    await game.host.next('room', ({ match }) => match.round === 2)
    await game.host.must('move:commit', sealed(game, 2, 0, 'rock').commit)
    server.clock.leap(60_000)
    const { match } = await game.host.next('room', isOver)
    expect(match).toMatchObject({ score: [2, 0], result: { winner: 0, reason: 'forfeit' } })
  })
})

describe('a bot', () => {
  test.each([
    ['random', 'Computer'],
    ['novice', 'Computer'],
    ['master', 'Computer'],
    ['wheelie', 'Wheelie'],
  ])('%s seals before the person chooses', async (level, name) => {
    const game = await startAgainstBot(await testServer(), { target: null }, level)
    let { match } = game.room
    expect(game.room.seats[1]).toMatchObject({ name, bot: level, online: true })
    for (const round of [1, 2, 3]) {
      const promised = match.commitments[1]
      expect(match).toMatchObject({
        round,
        deadline: null,
        commitments: [null, expect.any(String)],
      })
      await playRound(game, round, 'rock')
      match = (await game.host.next('room', (view) => view.match.round === round + 1)).match
      const { gesture, salt } = match.last.moves[1]
      expect(commitmentOf({ match: match.id, round, seat: 1, gesture, salt })).toBe(promised)
    }
  })

  test('loses to the cheat, which keeps the match out of the series', async () => {
    const game = await startAgainstBot(await testServer(), { target: 1 })
    await playRound(game, 1, 'bomb')
    expect(await game.host.next('room', isOver)).toMatchObject({
      series: [0, 0],
      match: { result: { winner: 0, reason: 'target', cheated: true } },
    })
  })
})

describe('a rematch', () => {
  async function finished() {
    const server = await testServer()
    const game = await startFriends(server)
    await game.guest.must('match:resign', { code: game.code, match: game.match })
    return { ...game, server, wish: { code: game.code, match: game.match } }
  }

  test('starts once when both ask at once, and keeps the series', async () => {
    const { server, players, wish, code, match } = await finished()
    await Promise.all(players.map((player) => player.must('match:rematch', wish)))
    const view = await server.view(code)
    expect(view).toMatchObject({ series: [1, 0], match: { round: 1, score: [0, 0], last: null } })
    expect(view.match.id).not.toBe(match)
    expect(await players[0].refusal('match:rematch', wish)).toBe('stale')
  })

  test.each([
    ['going offline', ({ host }) => host.socket.disconnect()],
    ['leaving', ({ host }) => host.must('room:leave')],
    ['saying so', ({ host, wish }) => host.must('match:rematch', { ...wish, want: false })],
  ])('is withdrawn by %s', async (_, withdraw) => {
    const game = await finished()
    await game.host.must('match:rematch', game.wish)
    const { version } = await game.guest.next('room', ({ seats }) => seats[0].wantsRematch)
    await withdraw(game)
    await game.guest.next('room', (view) => view.version > version && !view.seats[0].wantsRematch)
    await game.guest.must('match:rematch', game.wish)
    expect((await game.server.view(game.code)).match.id).toBe(game.match)
  })
})
