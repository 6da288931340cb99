import { expect, test } from 'vitest'
import { networkHost } from '../../src/transport/http/addresses.ts'
import { startFriends } from '../raw-player.ts'
import { testServer } from '../test-server.ts'

test('a room is read by its code however it is typed, from any origin', async () => {
  const server = await testServer()
  const { code, match } = await startFriends(server)
  const typed = `${code.slice(0, 3)}-${code.slice(3)}`.toLowerCase()
  const response = await server.fetch(`/api/rooms/${typed}`)
  expect(await response.json()).toMatchObject({ code, match: { id: match } })
  expect(response.headers.get('access-control-allow-origin')).toBe('*')
})

test.each([
  ['/api/rooms/BBBBBB', 404, 'room_not_found'],
  ['/api/rooms/__proto__', 404, 'room_not_found'],
  ['/api/rooms/%E0%A4%A', 400, 'bad_request'],
  [`/api/matches/${'0'.repeat(24)}`, 404, 'match_not_found'],
  ["/api/matches/' or 1=1 --", 404, 'match_not_found'],
  ['/api/matches/%00', 404, 'match_not_found'],
  ['/api/leaderboard?variant=chess', 400, 'bad_request'],
  ['/api/leaderboard?variant=rpsls&variant=classic', 400, 'bad_request'],
  ['/api/nothing', 404, 'bad_request'],
])('%s answers %i with %s', async (path, status, code) => {
  const response = await (await testServer()).fetch(path)
  expect(response.status).toBe(status)
  expect(await response.json()).toMatchObject({ error: { code, message: expect.any(String) } })
})

test('a page from any origin may send its token', async () => {
  const headers = {
    origin: 'https://pages.example',
    'access-control-request-method': 'GET',
    'access-control-request-headers': 'authorization',
  }
  const server = await testServer()
  const response = await server.fetch('/api/rooms/BBBBBB', { method: 'OPTIONS', headers })
  expect(response.status).toBe(204)
  expect(response.headers.get('access-control-allow-origin')).toBe('*')
  expect(response.headers.get('access-control-allow-headers')).toBe('Authorization')
})

test('a missing receipt is told apart from a room that has had no match', async () => {
  const { error } = await (await testServer()).json(`/api/matches/${'0'.repeat(24)}`)
  expect(error.detail).toBe('no_receipt')
})

test("an idle connection is kept for longer than a proxy's", async () => {
  const { headers } = await (await testServer()).fetch('/healthz')
  expect(Number(/timeout=(\d+)/.exec(headers.get('keep-alive'))[1])).toBeGreaterThan(120)
})

test('the security headers are strict, and ask for nothing that plain HTTP lacks', async () => {
  const { headers } = await (await testServer()).fetch('/healthz')
  const policy = headers.get('content-security-policy')
  expect(policy).toContain("default-src 'self'")
  expect(policy).not.toMatch(/unsafe|upgrade-insecure-requests/)
  expect(headers.get('x-content-type-options')).toBe('nosniff')
  for (const name of ['cross-origin-opener-policy', 'origin-agent-cluster', 'x-powered-by']) {
    expect(headers.has(name), name).toBe(false)
  }
})

test('the network address is one that a phone can reach', () => {
  const at = (address, internal = false) => [{ address, family: 'IPv4', internal }]
  const interfaces = {
    lo: at('127.0.0.1', true),
    docker0: at('172.17.0.1'),
    eth0: at('169.254.3.3'),
    wlan0: at('192.168.1.20'),
  }
  expect(networkHost('::', interfaces)).toBe('192.168.1.20')
  expect(networkHost('10.0.0.5', interfaces)).toBe('10.0.0.5')
  expect(networkHost('127.0.0.1', interfaces)).toBeNull()
  expect(networkHost('0.0.0.0', { lo: interfaces.lo })).toBeNull()
})
