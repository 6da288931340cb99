import { isToken } from '@rpsls/protocol'
import { expect, test } from 'vitest'
import { serverAddress } from '../connect.ts'
import { keyPrefix, memoryStorage, tokenFor } from './storage.ts'

test('each server has its own lasting token', () => {
  const storage = memoryStorage()
  const token = tokenFor(storage, 'https://one.test/')
  expect(isToken(token)).toBe(true)
  expect(tokenFor(storage, 'https://one.test/')).toBe(token)
  expect(tokenFor(storage, 'https://two.test/')).not.toBe(token)
  expect(tokenFor(storage, 'https://one.test/games/')).not.toBe(token)
})

test('a damaged token is replaced', () => {
  const storage = memoryStorage()
  storage.set(`${keyPrefix('https://one.test/')}token`, 'too short')
  expect(isToken(tokenFor(storage, 'https://one.test/'))).toBe(true)
})

test.each([
  ['HTTP://Game.Test:80', 'http://game.test/'],
  ['https://game.test/games/rps', 'https://game.test/games/rps/'],
  ['https://game.test/rps//?from=chat#top', 'https://game.test/rps/'],
])('%s is the server %s', (url, address) => {
  expect(serverAddress(url)).toBe(address)
})

test.each(['localhost:3000', 'game.test', 'ftp://game.test', ''])('%j is no address', (url) => {
  expect(() => serverAddress(url)).toThrow('must start with http:// or https://')
})
