import { expect, test, vi } from 'vitest'
import { testServer } from '../../test/test-server.ts'
import { Session } from './session.ts'

test('a pairing that is made before queue:join is answered is told after the answer', async () => {
  const [game] = (await testServer()).games()
  vi.spyOn(game.matchmaker, 'join').mockImplementation(async ({ tell }) => {
    tell({ code: 'BCDFGH', opponent: 'human' })
    return { botInMs: null }
  })
  const told = []
  const peer = { id: 'peer', address: 'here', send: ({ name }) => told.push(name) }
  const session = new Session(game, peer, { id: 'ann', name: 'Ann', bot: null }, null)
  session.receive('queue:join', [{}, () => told.push('answer')])
  await expect.poll(() => told).toHaveLength(3)
  expect(told).toEqual(['welcome', 'answer', 'matched'])
})
