import { expect, test } from 'vitest'
import { planOf } from './plan.ts'

const LOCAL = 'http://localhost:3000/'
const TOKEN = 'a-private-token-of-32-characters'
const play = (link, flags = {}, env = {}) => planOf('play', link, flags, env)

test.each([
  ['http://localhost:3000/r/K7MXQ4', LOCAL],
  [' k7m-xq4 ', LOCAL],
  ['localhost:3000/r/k7mxq4/', LOCAL],
  ['<HTTPS://Game.test/games/rps/r/K7MXQ4?from=chat>.', 'https://game.test/games/rps/'],
  ['K7MXQ4.', LOCAL],
  ['Play me at http://localhost:3000/R/K7MXQ4%29 tonight!', LOCAL],
  ['game.test/r/r/K7M XQ4', 'http://game.test/r/'],
  ['http://[::1]:80/r/K7MXQ4#top', 'http://[::1]/'],
])('%j joins K7MXQ4 at %s', (link, server) => {
  expect(play(link)).toEqual({ way: 'join', server, code: 'K7MXQ4' })
})

test('the server is that of the link, else the flag, else the variable', () => {
  const env = { RPSLS_SERVER: 'variable.test' }
  expect(play('link.test/r/K7MXQ4', {}, env).server).toBe('http://link.test/')
  expect(play('K7MXQ4', { server: 'flag.test:81' }, env).server).toBe('http://flag.test:81/')
  expect(play('K7MXQ4', {}, env).server).toBe('http://variable.test/')
  expect(play('link.test', { quick: true }, env).server).toBe('http://link.test/')
})

test('with nothing asked for it plays a bot with no server, whatever the variable says', () => {
  expect(play(undefined, {}, { RPSLS_SERVER: 'variable.test' })).toEqual({
    way: 'create',
    server: null,
    settings: {},
    bot: 'random',
  })
})

test("a watch link takes no seat, and a seat's link carries its token", () => {
  expect(play(`${LOCAL}r/K7MXQ4/watch`).way).toBe('watch')
  expect(play(`${LOCAL}r/K7MXQ4/watch]`).way).toBe('watch')
  expect(play(`(${LOCAL}r/K7MXQ4#seat=${TOKEN}]`).token).toBe(TOKEN)
  expect(planOf('watch', `${LOCAL}r/K7MXQ4`, {}, {}).way).toBe('watch')
  expect(play(`${LOCAL}r/K7MXQ4#seat=${TOKEN}`).token).toBe(TOKEN)
})

test('flags become settings, a bot and a wish', () => {
  const flags = { variant: ' Classic', target: 'NONE', timeLimit: '60', moveSeconds: '5' }
  expect(play(undefined, { ...flags, create: true, stake: ' the  dishes' })).toEqual({
    way: 'create',
    server: LOCAL,
    settings: {
      variant: 'classic',
      target: null,
      timeLimitSeconds: 60,
      moveSeconds: 5,
      stake: 'the dishes',
    },
  })
  expect(play(undefined, { server: LOCAL, bot: 'master' })).toMatchObject({
    server: LOCAL,
    bot: 'master',
  })
  expect(play(undefined, { quick: true, bot: 'none' }).wish).toEqual({ fallback: false })
})

test.each([
  ['rock', {}, '"rock" is neither a link nor'],
  ['', {}, 'is neither a link nor'],
  ['./moves.txt', {}, 'is neither a link nor'],
  ['ftp://game.test/r/K7MXQ4', {}, 'is neither a link nor'],
  [`${LOCAL}r/K7M#seat=${TOKEN}`, {}, `"${LOCAL}r/K7M" has no code`],
  [`${LOCAL}r/K7MXQ4#seat=cut`, {}, 'has a damaged key'],
  [`${LOCAL}m/${'a'.repeat(24)}`, {}, 'rpsls verify'],
  [`${LOCAL}r/K7MXQ4`, { server: 'other.test' }, 'but --server says'],
  ['K7MXQ4', { timeLimit: '60' }, '--time-limit does not go with a link'],
  ['K7MXQ4', { server: '' }, '--server must be an address'],
  [undefined, { server: LOCAL }, "Add a room's code, --create"],
  [undefined, { quick: true, create: true }, '--create does not go with --quick'],
  [undefined, { listed: true }, 'add --create'],
  [
    undefined,
    { bot: 'none' },
    '--bot must be one of random, novice, master, boulder, echo, wheelie, grudge, sly, hoot, not "none"',
  ],
  [undefined, { target: '100' }, '--target must be a whole number from 1 to 99, or none'],
  [undefined, { target: '1e1' }, '--target must be'],
  [undefined, { stake: 'x'.repeat(81) }, 'at most 80 characters'],
])('%j with %j is refused: %s', (link, flags, message) => {
  const refusal = { exitCode: 2, message: expect.stringContaining(message) }
  expect(() => play(link, flags)).toThrow(expect.objectContaining(refusal))
})
