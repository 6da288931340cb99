import { expect, test } from 'vitest'
import { parseHandshake } from './handshake.ts'

const token = 'abcdefghijklmnopqrstuvwxyz012345'

test('a handshake becomes a player, and the token goes no further', () => {
  expect(parseHandshake({ protocol: 1, token, name: ' Ann\n', hat: 'red' })).toEqual({
    ok: true,
    features: [],
    keepName: false,
    player: { id: '5ec3b9d64590ef8ae3e365e0', name: 'Ann', bot: null },
  })
})

test.each([{ token: 'A-_9'.repeat(32) }, { name: null }])('%j is accepted', (fields) => {
  expect(parseHandshake({ protocol: 1, token, ...fields }).player.name).toMatch(/^[A-Z][a-z]+$/)
})

test.each([
  [{ protocol: 2 }, 'unsupported_protocol', 'protocol'],
  [{ token }, 'bad_request', 'protocol'],
  [{ protocol: '1', token }, 'bad_request', 'protocol'],
  [{ protocol: 1 }, 'bad_request', 'token'],
  [{ protocol: 1, token: token.slice(1) }, 'bad_request', 'token'],
  [{ protocol: 1, token: `${token.repeat(4)}x` }, 'bad_request', 'token'],
  [{ protocol: 1, token: `${token}=` }, 'bad_request', 'token'],
  [{ protocol: 1, token, name: 7 }, 'bad_request', 'name'],
  [null, 'bad_request', 'auth'],
])('%j is refused, without saying the token back', (auth, code, field) => {
  const { error } = parseHandshake(auth)
  expect(error).toMatchObject({ code, field })
  expect(error.message).not.toContain(token.slice(1))
})
