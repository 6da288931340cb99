import { spawnSync } from 'node:child_process'
import { createSocket } from 'node:dgram'
import { once } from 'node:events'
import { chmodSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { freePort } from '@rpsls/server/free-port'
import { playRound, rawPlayer, startFriends } from '@rpsls/server/raw-player'
import { findProgram, HAS_SERVICES, startService } from '@rpsls/server/services'
import { temporaryFolder } from '@rpsls/server/temporary-folder'
import { describe, expect, onTestFinished, test } from 'vitest'
import { ownServices, startNodes } from './cluster.ts'
import { serverForTest } from './server-for-test.ts'

const NGINX = findProgram('nginx')
const SHIPPED = readFileSync(new URL('../../../deploy/nginx.conf', import.meta.url), 'utf8')

const VERSION = NGINX && /[\d.]+/.exec(spawnSync(NGINX, ['-v']).stderr)[0]
const CAN_RESOLVE = VERSION?.localeCompare('1.27.3', 'en', { numeric: true }) >= 0

/** The shipped file outside Docker and under a path, changed as its comments say. */
function atAddresses(nodes, path) {
  return SHIPPED.replace(/node(\d):3000/g, (_, at) => `127.0.0.1:${nodes[at - 1].port}`)
    .replace(/^ *resolver .*| resolve(?=;)/gm, '')
    .replace('location / {', `location ${path} {`)
}

/** The port of a DNS server that gives every name the address 127.0.0.`lastByte()`. */
async function startDns(lastByte) {
  const dns = createSocket('udp4').on('message', (query, { port, address }) => {
    const wantsIpv4 = query.readUInt16BE(query.length - 4) === 1
    query.writeUInt16BE(0x8180, 2) // A reply, with no error.
    query.writeUInt16BE(Number(wantsIpv4), 6) // The number of answers.
    // The question's name, type A, class IN, a life of an hour, and four bytes.
    const answer = [0xc0, 12, 0, 1, 0, 1, 0, 0, 14, 16, 0, 4, 127, 0, 0, lastByte()]
    dns.send([query, Buffer.from(wantsIpv4 ? answer : [])], port, address)
  })
  await once(dns.bind(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void dns.close())
  return dns.address().port
}

async function startNginx(config, port) {
  const folder = temporaryFolder()
  // Under root, its workers run as another user.
  chmodSync(folder, 0o755)
  const site = config.replace('listen 80', `listen 127.0.0.1:${port}`)
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (name) => `${name}_temp_path ${join(folder, name)};`,
  )
  const main = 'daemon off; user daemon; pid nginx.pid; error_log stderr notice; events {}'
  writeFileSync(
    join(folder, 'nginx.conf'),
    `${main} http { access_log off; ${paths.join('')}\n${site} }`,
  )
  const nginx = await startService({
    ...{ folder, program: NGINX, args: ['-p', folder, '-e', 'stderr', '-c', 'nginx.conf'] },
    ready: /start worker process \d/,
    stopSignal: 'SIGTERM',
  })
  onTestFinished(() => nginx.stop())
}

describe.skipIf(!HAS_SERVICES || !NGINX)('deploy/nginx.conf', () => {
  const services = ownServices()

  test.each(['/', '/games/rps/'])('serves a cluster at %s', async (path) => {
    const port = await freePort()
    const origin = `http://127.0.0.1:${port}`
    const root = origin + path
    const flags = ['--trust-proxy', '--public-url', root, '--metrics-port', '0']
    const nodes = await startNodes(2, await services.emptyCluster(), flags)
    await startNginx(atAddresses(nodes, path), port)
    const player = (...transports) => rawPlayer(origin, { path: `${path}socket.io`, transports })

    async function expectMatch(...transports) {
      const players = [await player(...transports), await player(...transports)]
      const game = await startFriends(null, { target: 1 }, players)
      await playRound(game, 1, 'paper', 'rock')
      const receipt = await (await fetch(`${root}api/matches/${game.match}`)).json()
      expect(receipt.score).toEqual([1, 0])
      expect(game.host.welcome.shareUrl).toBe(root)
      await expect.poll(() => game.host.socket.io.engine.transport.name).toBe(transports.at(-1))
    }
    await expectMatch('polling')
    await expectMatch('polling', 'websocket')
    await expectMatch('websocket')

    // Players behind one address are spread over both nodes.
    for (let count = 0; count < 30; count++) await (await player('websocket')).refusal('hello')
    for (const { output } of nodes) {
      const metrics = await fetch(/Metrics: (\S+)/.exec(output)[1])
      expect(await metrics.text()).toContain('rpsls_refusals_total{code="bad_request"}')
    }

    expect((await fetch(root.slice(0, -1))).url).toBe(root)
    const deepLink = `${root}r/K7MXQ4/watch`
    const page = await (await fetch(deepLink)).text()
    const base = new URL(/<base href="(.*?)"/.exec(page)[1], deepLink)
    expect(base.href).toBe(root)
    const script = await fetch(new URL(/<script.* src="(.*?)"/.exec(page)[1], base))
    expect(script.headers.get('content-type')).toContain('javascript')

    await nodes[0].kill('SIGKILL')
    await expectMatch('polling')
    await expectMatch('websocket')
  })
})

test.runIf(CAN_RESOLVE)('deploy/nginx.conf follows nodes to their new address', async () => {
  const [before, port] = [await serverForTest(), await freePort()]
  let lastByte = 1
  const dns = `127.0.0.1:${await startDns(() => lastByte)}`
  await startNginx(SHIPPED.replace('127.0.0.11', dns).replaceAll(':3000', `:${before.port}`), port)
  const health = async () => (await fetch(`http://127.0.0.1:${port}/healthz`)).status
  await expect.poll(health).toBe(200)

  await before.kill()
  await serverForTest(['--host', '127.0.0.2', '--port', String(before.port)])
  expect(await health()).toBe(502)
  lastByte = 2
  await expect.poll(health).toBe(200)
})
