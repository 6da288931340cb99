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

test('commands that are still waiting count against the next second, so no backlog grows', async () => {
  const server = await testServer({ limits: { commandsPerSocket: { count: 3, seconds: 60 } } })
  let finish
  const slow = new Promise((resolve) => (finish = resolve))
  server.nodes()[0].features.service.commands['lobby:leave'] = () => slow
  const connected = vi.spyOn(server.nodes()[0].features.service, 'connected')
  const player = await server.player()
  const arrived = vi.fn()
  connected.mock.calls[0][0].socket.onAny(arrived)
  const asked = []
  for (let period = 0; period < 3; period++) {
    asked.push(...[1, 2, 3].map(() => player.refusal('lobby:leave')))
    await expect.poll(() => arrived.mock.calls.length).toBe(asked.length)
    server.clock.leap(60_000)
  }
  finish({ ok: true })
  expect((await Promise.all(asked)).filter((code) => code !== 'rate_limited')).toHaveLength(3)
  await player.must('server:ping')
})
