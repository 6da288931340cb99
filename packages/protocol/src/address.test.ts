import { expect, test } from 'vitest'
import { readPath } from './address.ts'
import { findAddress, findLink, findSeatToken, splitPath } from './pasted.ts'

const ID = '0123456789abcdef01234567'
const ROOM = { page: 'room', code: 'K7MXQ4', role: 'player' }
const WATCH = { ...ROOM, role: 'spectator' }
const REPLAY = { page: 'replay', id: ID }
const TAILS = [
  ...['', '/', '//', '.', ')', ').', ',', '!', ']', '*', '_', '-', '%', '%E2%80', '&utm=chat'],
  ...['%3E', '%22', '%20', '%20come%20on', '%E2%80%8B', '%E2%80%A6', '%E3%80%82', '%F0%9F%98%8E'],
]

test.each([
  ['/r/K7MXQ4', ROOM],
  ['/R/k7m-xq4', ROOM],
  ['//r//K7M%20XQ4', ROOM],
  ['/r/K7MXQ4/watch', WATCH],
  ['/R/K7MXQ4/WATCH', WATCH],
  [`/m/${ID}`, REPLAY],
  [`/M/${ID.toUpperCase()}`, REPLAY],
])('%s opens whatever is stuck to its end, as a path and in a message', (path, address) => {
  for (const tail of TAILS) {
    expect(readPath(path + tail), tail).toEqual(address)
    expect(findAddress(`Play me! (https://game.test/m/r${path}${tail}`), tail).toEqual(address)
  }
})

test.each([
  ['/', { page: 'home' }],
  ['/).', { page: 'home' }],
  ['/r/', { page: 'home' }],
  ['/Today!', { page: 'today' }],
  ['/Same-Device.', { page: 'same-device' }],
  ['/k7mxq4', ROOM],
  ['/r/K7MXQ44', { ...ROOM, code: 'K7MXQ44' }],
  ['/health', null],
  ['/assets/gone.js', null],
])('the path %s is %j', (path, address) => {
  expect(readPath(path)).toEqual(address)
})

test.each([
  'K7MXQ4',
  ' k7m-xq4 ',
  'k 7 m\u2013x q 4\u200B',
  'Ｋ７ＭＸＱ４',
  'K7MXQ4.',
  '“K7M XQ4”',
  'Please use the code K7M XQ4, quickly',
  'http://192.0.2.7:3000/r/K7MXQ4',
  'https://game.test/r/games/r/k7m-xq4?from=chat#top',
  'https://chat.test/out?to=https%3A%2F%2Fgame.test%2Fr%2FK7MXQ4&id=1',
  'Play me!\ngame.test/r/K7MXQ4.',
])('the room is found in %j', (pasted) => {
  expect(findAddress(pasted)).toEqual(ROOM)
})

test.each(['', 'K7MXQ', 'K7MXQ44', 'K7MXQ!', 'https://game.test/', 'https://game.test/r/K7M'])(
  'there is no room in %j',
  (pasted) => {
    expect(findAddress(pasted)).toBeNull()
  },
)

test('a link gives up its prefix, its seat and the message around it', () => {
  expect(splitPath('/games/r/K7MXQ4)')).toEqual({ prefix: '/games', address: ROOM })
  expect(splitPath('/m/games/')).toEqual({ prefix: '/m/games/', address: null })
  expect(findSeatToken('/r/K7MXQ4#seat=a-b_C).')).toBe('a-b_C')
  expect(findSeatToken('/r/K7MXQ4#top')).toBeNull()
  expect(findLink('See “https://game.test/r/K7MXQ4”!')).toBe('https://game.test/r/K7MXQ4')
})
