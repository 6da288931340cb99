import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { connect } from 'node:net'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { playRound, startFriends } from './raw-player.ts'
import { temporaryFolder } from './temporary-folder.ts'
import { testServer } from './test-server.ts'

const MB = 1024 * 1024
const POLLING = '/socket.io/?EIO=4&transport=polling'
const from = (address) => ({ headers: { 'x-forwarded-for': address } })
const playerAt = (server, address) => server.player({ extraHeaders: from(address).headers })
const get = (path, address = '192.0.2.1') =>
  `GET ${path} HTTP/1.1\r\nHost: localhost\r\nX-Forwarded-For: ${address}\r\n\r\n`

/** By default, its page and its one file are each more than the system's own buffers take. */
function heavyServer(options, bytes = 16 * MB) {
  const pageFolder = temporaryFolder()
  for (const name of ['index.html', 'file']) {
    writeFileSync(join(pageFolder, name), 'x'.repeat(bytes))
  }
  return testServer({ pageFolder, ...options })
}

/** A bare connection, which reads nothing until it is asked to. */
async function dial(server) {
  const socket = connect(new URL(server.url).port, '127.0.0.1').on('error', () => {})
  const closed = new Promise((resolve) => socket.once('close', resolve))
  onTestFinished(() => void socket.destroy())
  await once(socket, 'connect')
  return {
    socket,
    closed: () => (socket.resume(), closed),
    /** Sends requests, and waits for the first answer to begin. */
    send: (requests) => (socket.write(requests), once(socket, 'readable')),
    /** Reads until so many answers have begun, and gives their statuses. */
    async statuses(count) {
      let text = ''
      for await (const chunk of socket.iterator({ destroyOnReturn: false })) {
        text += String(chunk).replace(/x{9,}/g, '')
        const found = text.match(/(?<=HTTP\/1.1 )\d{3}/g) ?? []
        if (found.length >= count) return found.map(Number)
      }
    },
  }
}

test.each(['/', '/file'])(
  'a request behind an unread %s waits until that is read',
  async (path) => {
    // A wrong code leaves a mark that others can see: it uses up the limit.
    const server = await heavyServer({
      limits: { wrongCodesPerAddress: { count: 1, seconds: 600 } },
    })
    const { code } = await startFriends(server)
    const line = await dial(server)
    await line.send(get(path) + get('/api/rooms/BBBBBB'))
    expect((await server.fetch(`/api/rooms/${code}`)).status).toBe(200)
    expect(await line.statuses(2)).toEqual([200, 404])
    expect((await server.fetch(`/api/rooms/${code}`)).status).toBe(429)
  },
)

test('a client that pipelines 600 requests and reads gets every answer', async () => {
  const line = await dial(await testServer())
  await line.send(get('/api/leaderboard').repeat(600))
  expect(await line.statuses(600)).toEqual(Array(600).fill(200))
})

test('past the limit on waiting requests the connection is closed, and they count no more', async () => {
  const server = await heavyServer({ limits: { connectionsPerAddress: 2 }, trustedHops: 1 })
  const [greedy, other, next] = [await dial(server), await dial(server), await dial(server)]
  await greedy.send(get('/file').repeat(8))
  await other.send(get('/healthz', '192.0.2.2'))
  expect(await other.statuses(1)).toEqual([200])
  greedy.socket.write(get('/healthz'))
  await greedy.closed()
  await next.send(get('/healthz').repeat(8))
  expect(await next.statuses(8)).toEqual(Array(8).fill(200))
})

test('requests that were cut off halfway count no more', async () => {
  const server = await testServer({ limits: { connectionsPerAddress: 1 } })
  for (let count = 0; count < 6; count++) {
    const line = await dial(server)
    await line.send('POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n')
    expect(await line.statuses(1)).toEqual([404])
    line.socket.destroy()
  }
})

test('a crowd whose lines are cut while their handshakes wait does no harm', async () => {
  const server = await testServer()
  const lines = await Promise.all(Array.from({ length: 100 }, () => dial(server)))
  const upgrade = [
    'GET /socket.io/?EIO=4&transport=websocket HTTP/1.1',
    'Host: localhost',
    'Connection: Upgrade',
    'Upgrade: websocket',
    'Sec-WebSocket-Version: 13',
    `Sec-WebSocket-Key: ${'A'.repeat(22)}==`,
  ]
  await Promise.any(lines.map((line) => line.send(`${upgrade.join('\r\n')}\r\n\r\n`)))
  for (const { socket } of lines) socket.resetAndDestroy()
  const game = await startFriends(server)
  await playRound(game, 1, 'rock', 'paper')
  expect((await server.view(game.code)).match.score).toEqual([0, 1])
})

test('past the limit on unread answers, the oldest is dropped', async () => {
  const server = await heavyServer({ limits: { unreadBytesPerAddress: 20 * MB } })
  const [first, second] = [await dial(server), await dial(server)]
  await first.send(get('/'))
  await second.send(get('/') + get('/healthz'))
  await first.closed()
  expect(first.socket.bytesRead).toBeLessThan(16 * MB)
  expect(await second.statuses(2)).toEqual([200, 200])
})

test.each([
  ['never sent a request', ''],
  ['never finished its request', 'GET / HT'],
  ['has had its answer', get('/healthz')],
])('a connection that %s makes way at the limit, and players do not', async (_, sent) => {
  const server = await testServer({ limits: { connectionsPerAddress: 2 } })
  const game = await startFriends(server)
  const lines = []
  for (let count = 0; count < 12; count++) {
    lines.push(await dial(server))
    if (sent.endsWith('\n')) await lines.at(-1).send(sent)
    else lines.at(-1).socket.write(sent)
  }
  await Promise.all(lines.slice(0, 6).map((line) => line.closed()))
  expect((await server.fetch('/healthz')).status).toBe(200)
  await playRound(game, 1, 'rock', 'paper')
})

test("a trusted proxy's connections are not counted as one client's", async () => {
  const server = await testServer({ limits: { connectionsPerAddress: 1 }, trustedHops: 1 })
  const lines = await Promise.all(Array.from({ length: 12 }, () => dial(server)))
  for (const line of lines) {
    await line.send(get('/healthz'))
    expect(await line.statuses(1)).toEqual([200])
  }
})

test.each([
  ['the page', '/', POLLING],
  ['a file', '/file', '/healthz'],
  ['long-polling', POLLING, '/api/leaderboard'],
])('an address that has had its share of %s waits, and nobody else', async (_, path, otherKind) => {
  // So small a share that one request uses up minutes of it.
  const server = await heavyServer({ limits: { threadSharePerAddress: 1e-6 }, trustedHops: 1 }, 100)
  const read = async (...request) => (await server.fetch(...request)).text()
  await read(path, from('192.0.2.1'))
  const again = await dial(server)
  again.socket.write(get(path))
  for (const address of ['192.0.2.2', '192.0.2.3']) await read(path, from(address))
  await read(otherKind, from('192.0.2.1'))
  const players = [await playerAt(server, '192.0.2.1'), await playerAt(server, '192.0.2.2')]
  await playRound(await startFriends(server, {}, players), 1, 'rock', 'paper')
  expect(again.socket.bytesRead).toBe(0)
  expect(again.socket.readyState).toBe('open')
})

test('an address that has had its share of commands waits, but for its moves, and nobody else', async () => {
  const server = await testServer({ limits: { threadSharePerAddress: 1e-6 }, trustedHops: 1 })
  const players = [await playerAt(server, '192.0.2.1'), await playerAt(server, '192.0.2.2')]
  const game = await startFriends(server, {}, players)
  const greedy = await playerAt(server, '192.0.2.1')
  const answers = []
  greedy.socket.emit('room:watch', { code: game.code }, (reply) => answers.push(reply))
  await (await playerAt(server, '192.0.2.3')).must('room:watch', { code: game.code })
  await playRound(game, 1, 'rock', 'paper')
  expect(answers).toEqual([])
})

test('a flood of moves or pings waits too, and no more pile up behind it than a second allows', async () => {
  const limits = { threadSharePerAddress: 1e-6, commandsPerSocket: { count: 2000, seconds: 1 } }
  const server = await testServer({ limits })
  const greedy = await server.player()
  // With this clock held, the whole flood falls in one of the pacer's seconds.
  vi.spyOn(performance, 'now').mockReturnValue(performance.now())
  onTestFinished(() => vi.restoreAllMocks())
  const answers = []
  const ping = () => greedy.socket.emit('server:ping', {}, ({ ok }) => answers.push(ok))
  for (let sent = 0; sent < 2000; sent++) ping()
  expect(await greedy.refusal('server:ping')).toBe('rate_limited')
  await expect.poll(() => answers.length).toBe(501)

  server.clock.leap(1000)
  for (let sent = 0; sent < 501; sent++) ping()
  expect(await greedy.refusal('server:ping')).toBe('rate_limited')
  expect(answers).toEqual(Array(501).fill(true))
})
