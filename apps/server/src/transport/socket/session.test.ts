import { expect, test, vi } from 'vitest'
import { testServer } from '../../../test/test-server.ts'

test('a pairing that is made before queue:join is answered is told after the answer', async () => {
  const server = await testServer()
  vi.spyOn(server.nodes()[0].features.matchmaker, 'join').mockImplementation(async (caller) => {
    caller.sendInTurn({ name: 'matched', payload: { code: 'BCDFGH', opponent: 'human' } })
    return { ok: true, botInMs: null }
  })
  const player = await server.player()
  await Promise.all([player.must('queue:join'), player.next('matched')])
  expect(player.frames.slice(-2)).toEqual([
    expect.stringContaining('botInMs'),
    expect.stringContaining('matched'),
  ])
})

test('a command that throws is refused, and those behind it keep their order', async () => {
  const server = await testServer()
  const { commands } = server.nodes()[0].features.service
  commands['lobby:leave'] = () => {
    throw new Error('A bug')
  }
  const player = await server.player()
  const answers = []
  const ask = (name) => player.refusal(name).then((code) => answers.push([name, code]))
  await Promise.all(['room:create', 'lobby:leave', 'server:ping'].map(ask))
  expect(answers).toEqual([
    ['room:create', undefined],
    ['lobby:leave', 'unavailable'],
    ['server:ping', undefined],
  ])
  expect(server.takeReports()).toEqual(['lobby:leave failed: Error: A bug'])
})
