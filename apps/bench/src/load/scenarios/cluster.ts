import pMap from 'p-map'
import type { Figures } from '../report/metrics.ts'
import { launch } from '../servers/launch.ts'
import { meterEmptyRedis } from '../servers/redis-meter.ts'
import { startServices } from '../servers/services.ts'
import { inSteadyPlay, measure, seatCrowd } from './measure.ts'
import { counted, trialOf, type Goal, type Scenario } from './scenario.ts'

/** Paced, so that every size of cluster is offered the same rounds a second. */
export const cluster: Scenario = async (bench) => {
  const { pause = 2, programs } = bench
  const services = await startServices()
  if (!services) return { skipped: 'it needs redis-server and PostgreSQL' }

  const run = async (nodes: number, profile: string | null): Promise<Figures> => {
    const meter = await meterEmptyRedis(services.redisUrl)
    const { redis, database } = await services.emptyCluster()
    const storage = ['--redis', redis, '--database', database]
    const servers = await pMap(Array(nodes), () => launch('rpsls', { programs, storage }))
    const crowd = await seatCrowd(
      bench,
      'rpsls',
      servers.map(({ url }) => url),
      bench.matches,
    )

    // Each node compiles its own code, from its own share of the moves.
    const warmed = { ...bench, warmUp: 2 * nodes * bench.warmUp }
    return inSteadyPlay(warmed, crowd, pause, async (wait) => {
      let ofRedis: Figures = {}
      const ofNodes = await measure({ servers, crowd }, profile, async () => {
        const [before, roundsBefore] = [await meter(), crowd.latencies.length]
        await wait()
        const [after, rounds] = [await meter(), crowd.latencies.length - roundsBefore]
        ofRedis = {
          redisCpu: (after.cpuMicros - before.cpuMicros) / rounds,
          redisBytes: (after.bytes - before.bytes) / rounds,
        }
      })
      return { ...ofNodes, ...ofRedis }
    })
  }

  const trials = bench.nodes.map((nodes) =>
    trialOf(counted(nodes, 'node'), (profile) => run(nodes, profile)),
  )
  const [against = '', ...others] = trials.map(({ name }) => name)
  return {
    title: `${counted(bench.matches, 'match', 'matches')} across nodes, each player pausing 0-${pause} s a move`,
    trials,
    goals: [
      ...trials.map(({ name }) => ({ metric: 'redisBytes', of: name, atMost: 8000 }) as const),
      ...others.flatMap((of): Goal[] => [
        { metric: 'redisCpu', of, against, atMost: 1.2 },
        { metric: 'cpu', of, against },
      ]),
    ],
  }
}
