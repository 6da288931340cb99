import { mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { keyPrefix, tokenFor } from '@rpsls/client'
import { afterAll, expect, test } from 'vitest'
import { folderStorage, serverFolder } from './folder-storage.ts'

const config = mkdtempSync(join(tmpdir(), 'rpsls-config-'))
afterAll(() => rmSync(config, { recursive: true }))

const open = (server) => folderStorage(serverFolder(config, server), server)
const tokenAt = (server) => tokenFor(open(server), server)

test('each address has a token of its own, which lasts', () => {
  const servers = ['http://a.test/', 'https://a.test/', 'http://a.test/rps/', 'http://[::1]:1/']
  const tokens = servers.map(tokenAt)
  expect(new Set(tokens).size).toBe(4)
  expect(servers.map(tokenAt)).toEqual(tokens)
})

test.each([
  ['an editor', '', 'utf8'],
  ['Notepad', '\uFEFF', 'utf8'],
  ['PowerShell', '\uFEFF', 'utf16le'],
])('a token that %s has saved is still the same token', (_, mark, encoding) => {
  const server = 'http://edited.test/'
  const token = tokenAt(server)
  writeFileSync(join(serverFolder(config, server), 'token'), `${mark}${token}\r\n`, encoding)
  expect(tokenAt(server)).toBe(token)
})

test("two terminals see each other's secrets, and no other user does", () => {
  const server = 'http://shared.test/'
  const [one, other] = [open(server), open(server)]
  const [first, second] = ['secret:a:1', 'secret:a:2'].map((key) => keyPrefix(server) + key)
  one.set(first, 'rock')
  other.set(second, 'paper')
  expect(one.keys().toSorted()).toEqual([first, second])
  other.remove(first)
  expect([one.get(first), one.get(second)]).toEqual([null, 'paper'])

  const folder = serverFolder(config, server)
  const paths = [folder, ...readdirSync(folder).map((name) => join(folder, name))]
  expect(paths.map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o600])
})
