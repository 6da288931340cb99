import { problem } from '@rpsls/protocol'
import { expect, test } from 'vitest'
import { failIfStuck } from './obstacles.ts'

const closed = { code: 'K7MXQ4', reason: 'no_show' }

test.each([
  [{ closed: { ...closed, reason: 'expired' }, matched: closed }, 'left alone for too long'],
  [{ closed: { ...closed, reason: 'constructor' } }, 'The room has closed.'],
  [{ table: {}, problem: problem('unsupported_protocol') }, 'different versions'],
  [{}, 'dropped you from the queue'],
])('%j is the end', (state, message) => {
  expect(() => failIfStuck({ client: { state } })).toThrow(message)
})

test.each([
  { closed, ticket: {} },
  { closed, matched: { code: 'BCDFGH' } },
  { table: {}, problem: problem('server_full') },
])('%j is not', (state) => {
  expect(() => failIfStuck({ client: { state } })).not.toThrow()
})

test('in a party, a seal that has changed is the end, and having no room is not', () => {
  const inParty = (doubtedThrow) => ({
    client: { state: { closed } },
    party: { state: { doubtedThrow, closed: null } },
  })
  expect(() => failIfStuck(inParty(null))).not.toThrow()
  expect(() => failIfStuck(inParty(2))).toThrow('The seal of throw 2 changed')
})
