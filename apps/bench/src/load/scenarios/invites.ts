import { setTimeout as sleep } from 'node:timers/promises'
import pMap from 'p-map'
import { withCleanup } from '../cleanup.ts'
import { RpslsLine } from '../dialects/rpsls.ts'
import { ARRIVING_AT_ONCE } from '../driver/crowd.ts'
import { Failure, inTime } from '../failure.ts'
import { launch, type OurServer, type Server } from '../servers/launch.ts'
import { seatBystanders } from './bystanders.ts'
import { counted, type Bench, type Readings, type Scenario } from './scenario.ts'

const ROOMS_A_PLAYER = 50
const CREATE_SPACING_MS = 20
const HOUR_MS = 3_600_000
const INVITE_HOURS = 24
/** How long before the invites expire the others begin to play. */
const RUN_UP_MS = 2000
const SAMPLED = 100
const POLL_MS = 100
const CASES = ['creating', 'expiring']

/** The limits are on. All the invites are made at one moment, since the server's clock is held. */
export const invites: Scenario = (bench) => {
  const servers = bench.choose(['rpsls']).filter((name) => name === 'rpsls' || name === 'release')
  if (servers.length === 0) return { skipped: 'only rpsls and its release have invites' }
  return {
    title: `${counted(bench.invites, 'open invite')}, while a player at the limit creates rooms, and as all expire`,
    trials: servers.map((name) => ({ name, run: (profile) => stall(bench, name, profile) })),
    goals: servers.flatMap((name) =>
      CASES.map((each) => ({
        metric: 'longest',
        of: `${name}, ${each}`,
        against: `${name}, undisturbed`,
        byDifference: true,
        atMost: name === 'rpsls' ? 50 : undefined,
      })),
    ),
  }
}

async function stall(bench: Bench, name: OurServer, profile: string | null): Promise<Readings> {
  const { programs } = bench
  const server = await launch(name, { programs, hasLimits: true, hasMovableClock: true })
  await server.probe('hold')
  const codes = await openInvites(server.url, bench.invites)
  const sample = codes.filter((_, index) => index % Math.ceil(codes.length / SAMPLED) === 0)
  const openedAt = await server.probe('now')
  await server.probe('release')

  const [undisturbed, creating] = await withCleanup(async () => {
    const playDuring = await seatBystanders(bench, name, server)
    await playDuring(null)
    const quiet = await playDuring(null)
    const host = await RpslsLine.connect({ url: server.url, address: '192.0.2.1' })
    const create = () => Promise.all([host.ask('room:create', {}), sleep(CREATE_SPACING_MS)])
    for (let made = 0; made < ROOMS_A_PLAYER; made++) await create()
    const busy = await playDuring(profile && `${profile}-creating`, async () => {
      const end = performance.now() + 2000 * bench.seconds
      while (performance.now() < end) await create()
    })
    return [quiet, busy]
  })

  await server.probe('hold')
  const expiresAt = openedAt + INVITE_HOURS * HOUR_MS
  for (let hoursLeft = INVITE_HOURS - 1; hoursLeft >= 0; hoursLeft--) {
    const until = expiresAt - RUN_UP_MS - hoursLeft * HOUR_MS
    await server.probe('hurry', until - (await server.probe('now')))
  }
  for (const code of sample) {
    if (!(await isOpen(server, code))) throw new Failure('An invite closed before its time.')
  }
  const playDuring = await seatBystanders(bench, name, server)
  await server.probe('release')
  const expiring = await playDuring(profile && `${profile}-expiring`, async () => {
    await inTime(untilClosed(server, sample), 'the invites to expire')
    // For those that come after the last of the sample.
    await sleep(RUN_UP_MS)
  })
  return {
    [`${name}, undisturbed`]: undisturbed,
    [`${name}, creating`]: creating,
    [`${name}, expiring`]: expiring,
  }
}

/** Each host comes from an address of their own, makes as many as they may, and goes. */
async function openInvites(url: string, count: number): Promise<string[]> {
  const codes: string[] = []
  const invite = async (_: unknown, index: number) => {
    const address = `2001:db8:${index.toString(16)}::1`
    const host = await RpslsLine.connect({ url, address })
    for (let left = Math.min(ROOMS_A_PLAYER, count - index * ROOMS_A_PLAYER); left > 0; left--) {
      await host.enter({ room: null, seat: 0, firstTo: null })
      codes.push(host.room)
    }
    await host.ask('room:leave', {})
    host.close()
  }
  await pMap(Array(Math.ceil(count / ROOMS_A_PLAYER)), invite, { concurrency: ARRIVING_AT_ONCE })
  return codes
}

async function isOpen({ url }: Server, code: string): Promise<boolean> {
  const response = await fetch(new URL(`api/rooms/${code}`, url))
  await response.arrayBuffer()
  if (!response.ok && response.status !== 404) throw new Failure('A room could not be read.')
  return response.ok
}

async function untilClosed(server: Server, codes: string[]): Promise<void> {
  for (const code of codes) while (await isOpen(server, code)) await sleep(POLL_MS)
}
