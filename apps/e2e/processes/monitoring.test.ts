import { playRound, sealed, startFriends } from '@rpsls/server/raw-player'
import { expect, test } from 'vitest'
import { serverForTest } from './server-for-test.ts'

const logOf = ({ output }) => (output.match(/^\{.*\}$/gm) ?? []).map((line) => JSON.parse(line))

test('logs JSON with no token, salt, gesture or room code in it, even at debug', async () => {
  const server = await serverForTest(['--log-level', 'DEBUG'])
  const game = await startFriends(server, { target: 1 })
  const early = sealed(game, 1, 0, 'lizard')
  expect(await game.host.refusal('move:reveal', early.reveal)).toBe('too_early')
  expect(await game.host.refusal(game.host.token, early.reveal)).toBe('bad_request')
  const moves = await playRound(game, 1, 'spock', 'lizard')
  await server.kill('SIGTERM')

  expect(logOf(server)).toMatchObject([
    { level: 'info', msg: 'Serving', url: server.url },
    { level: 'debug', command: 'move:reveal', code: 'too_early' },
    { level: 'debug', command: 'invalid', code: 'bad_request' },
    { level: 'debug', match: game.match, score: [0, 1] },
    { level: 'info', msg: 'Stopping', signal: 'SIGTERM' },
  ])
  const salts = [early, ...moves].map(({ reveal }) => reveal.salt)
  for (const secret of [game.host.token, game.guest.token, game.code, 'lizard', ...salts]) {
    expect(server.output).not.toContain(secret)
  }
})

test('logs nothing when told to be silent', async () => {
  const server = await serverForTest(['--log-level', 'silent'])
  await server.kill('SIGTERM')
  expect(logOf(server)).toEqual([])
})

test('counts for Prometheus, on a port of its own', async () => {
  const server = await serverForTest(['--metrics-port', '0'])
  const game = await startFriends(server, { target: 1 })
  await playRound(game, 1, 'rock', 'rock')
  await playRound(game, 2, 'rock', 'paper')
  await game.host.refusal('room:join', { code: 'AAAAAA' })

  const text = await (await fetch(/Metrics: (\S+)/.exec(server.output)[1])).text()
  const figures = Object.fromEntries(text.split('\n').map((line) => line.split(' ')))
  expect(figures).toMatchObject({
    rpsls_players: '2',
    rpsls_rooms: '1',
    rpsls_waiting: '0',
    rpsls_store_up: '1',
    rpsls_rounds_total: '2',
    'rpsls_matches_total{reason="target"}': '1',
    'rpsls_refusals_total{code="room_not_found"}': '1',
  })
  // Two joins, and in each round the seals and the openings, which may each share a write.
  expect(Number(figures.rpsls_store_seconds_count)).toBeGreaterThanOrEqual(6)
  expect(Number(figures.rpsls_store_seconds_sum)).toBeGreaterThan(0)
  expect(figures).toHaveProperty('nodejs_eventloop_lag_p99_seconds')
  expect((await fetch(`${server.url}metrics`)).status).toBe(404)
})
