import { setTimeout as sleep } from 'node:timers/promises'
import type { Audience, Watched } from '../driver/audience.ts'
import { startChild } from '../servers/child.ts'
import { askerOf } from '../servers/ipc.ts'
import { measure, seatCrowd, setStage } from './measure.ts'
import { counted, type Bench, type Readings, type Scenario } from './scenario.ts'

const WARMING_MATCHES = 20

/** The players pause: in a closed loop a server could skip most views, and look better than it is. */
export const spectators: Scenario = (bench) => {
  const { pause = 0.5 } = bench
  const servers = bench
    .choose(['rpsls', 'bare'])
    .filter((name) => name === 'rpsls' || name === 'bare')
  if (servers.length === 0) return { skipped: 'only rpsls and bare have real spectators' }
  return {
    title: `${counted(bench.spectators, 'spectator')} of two players who pause 0-${pause} s a move`,
    trials: servers.map((server) => ({
      name: server,
      run: (profile) => watch({ ...bench, firstTo: undefined }, server, pause, profile),
    })),
    goals: [
      { metric: 'cpuPerSpectator', of: 'rpsls', against: 'bare', atMost: 0.7 },
      { metric: 'p99', of: 'rpsls', against: 'rpsls unwatched', atMost: 2 },
      { metric: 'p99', of: 'bare', against: 'bare unwatched' },
    ],
  }
}

async function watch(
  bench: Bench,
  server: Watched,
  pause: number,
  profile: string | null,
): Promise<Readings> {
  const { servers, crowd: warmers } = await setStage(bench, server, WARMING_MATCHES)
  await warmers.playFor(bench.warmUp)
  const url = servers[0]?.url ?? ''
  const crowd = await seatCrowd(bench, server, [url], 1)
  const [table] = crowd.tables
  const play = (seconds: number) => crowd.playDuring(pause, () => sleep(1000 * seconds))
  const unwatched = await measure({ servers, crowd }, null, () => play(2 * bench.seconds))

  const audience = askerOf<Audience>(startChild(process.execPath, [bench.programs.audience]))
  await audience('watch', server, url, table?.lines[0].room ?? '', bench.spectators)
  const perform = async (seconds: number) => {
    await play(seconds)
    if (table?.last) await audience('catchUp', table.last)
  }
  await perform(bench.warmUp)
  const watched = await measure({ servers, crowd }, profile, () => perform(2 * bench.seconds))
  return {
    [server]: { ...watched, cpuPerSpectator: (watched.cpu ?? NaN) / bench.spectators },
    [`${server} unwatched`]: unwatched,
  }
}
