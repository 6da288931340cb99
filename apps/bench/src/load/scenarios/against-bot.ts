import { once } from 'node:events'
import { createConnection, createServer, type AddressInfo, type Socket } from 'node:net'
import { connect } from '@rpsls/client/socket'
import { defer } from '../cleanup.ts'
import { Failure, inTime } from '../failure.ts'
import type { Figures } from '../report/metrics.ts'
import { median } from '../report/statistics.ts'
import { launch } from '../servers/launch.ts'
import { trialOf, type Bench, type Scenario } from './scenario.ts'

const ROUND_TRIP_MS = 200

/** The real client library, on a line so slow that the time from a tap counts its round trips. */
export const againstBot: Scenario = (bench) => {
  const servers = bench.choose(['rpsls', 'release'])
  return {
    title: `one player against the server's bot, ${ROUND_TRIP_MS} ms there and back`,
    trials: servers
      .filter((name) => name === 'rpsls' || name === 'release')
      .map((name) => trialOf(name, () => play(bench, name))),
    goals: [{ metric: 'roundTrips', of: 'rpsls', atMost: 1 }],
  }
}

async function play({ programs, seconds }: Bench, name: 'rpsls' | 'release'): Promise<Figures> {
  const released = name === 'release' ? await programs.release?.library('client') : undefined
  const { url } = await launch(name, { programs })
  const client = (released?.connect ?? connect)(await slowLineTo(url))
  defer(() => client.close())
  const made = await client.create({ bot: 'master', settings: { target: null } })
  if (!made.ok) throw new Failure(`The server refused: ${made.error.message}`)

  const times: number[] = []
  const end = performance.now() + 1000 * seconds
  do {
    const tappedAt = performance.now()
    client.play('rock')
    const ended = client.until(({ table }) => table?.rounds[times.length]?.verified)
    await inTime(ended, 'a result')
    times.push(performance.now() - tappedAt)
  } while (performance.now() < end && times.length < 100)
  const p50 = median(times)
  return { roundTrips: Math.round(p50 / ROUND_TRIP_MS), p50, rounds: times.length }
}

/** The address of a proxy that holds all bytes back, until the next cleanup. */
async function slowLineTo(url: string): Promise<string> {
  const { hostname, port } = new URL(url)
  const pass = (from: Socket, to: Socket) =>
    from
      .setNoDelay()
      .on('data', (bytes) => setTimeout(() => to.write(bytes), ROUND_TRIP_MS / 2))
      .on('error', () => undefined)
      .on('close', () => to.destroy())
  const proxy = createServer((near) => {
    const far = createConnection(Number(port), hostname)
    pass(near, far)
    pass(far, near)
  })
  await once(proxy.listen(0, hostname), 'listening')
  defer(() => proxy.close())
  return `http://${hostname}:${(proxy.address() as AddressInfo).port}`
}
