import { setTimeout as sleep } from 'node:timers/promises'
import { bySeat, type Pair } from '@rpsls/rules'
import pMap from 'p-map'
import { defer, scratchFolder } from '../cleanup.ts'
import { RpslsLine } from '../dialects/rpsls.ts'
import { closeWebSockets } from '../dialects/web-socket.ts'
import { Table } from '../driver/table.ts'
import { Failure } from '../failure.ts'
import type { Figures } from '../report/metrics.ts'
import { DataFile } from '../servers/data-file.ts'
import { launch, type Server } from '../servers/launch.ts'
import { profiled } from './measure.ts'
import { counted, type Bench, type Readings, type Scenario } from './scenario.ts'

const MIB = 1024 * 1024
const HOUR_MS = 3_600_000
const MATCHES_A_DAY = 10_000
const MATCHES_A_PAIR = 20
const PAIRS_AT_ONCE = 200
/** No room lasts longer. */
const MOST_HOURS = 25
const QUIET_MS = 300

type Fate = (table: Table, lines: Pair<RpslsLine>) => Promise<unknown>

const FATES: Fate[] = [
  async function won(table) {
    while (!table.isOver) await table.playRound()
  },
  function resigned(_, [host]) {
    return host.askInMatch('match:resign')
  },
  function abandonedMidRound(_, [host]) {
    return host.askInMatch('move:commit', { round: 1, commitment: '0'.repeat(64) })
  },
  function abandonedUntouched() {
    return Promise.resolve()
  },
]

/** Looks for leaks. Rooms last up to a day, so the probe moves the server's clock past that. */
export const churn: Scenario = (bench) => ({
  title: `${counted(bench.churn, 'match', 'matches')} finished or abandoned, the clock moved on until their rooms close`,
  trials: [{ name: 'rpsls', run: (profile) => runChurn(bench, profile) }],
  goals: [
    { metric: 'heap', of: 'end', against: 'start', atMost: 1.1 },
    { metric: 'liveRows', of: 'end', against: 'start', byDifference: true, atMost: 0 },
    { metric: 'heap', of: 'end', against: 'cold' },
  ],
  runsOnce: true,
})

async function runChurn(
  { programs, churn: total }: Bench,
  profile: string | null,
): Promise<Readings> {
  const data = scratchFolder()
  const server = await launch('rpsls', {
    programs,
    storage: ['--data', data],
    hasMovableClock: true,
  })
  const file = new DataFile(data)
  defer(closeWebSockets)
  const read = async (): Promise<Figures> => {
    const { heap, resident } = await server.probe('memory')
    return {
      heap: heap / MIB,
      resident: resident / MIB,
      liveRows: file.liveRows(),
      receipts: file.receipts(),
    }
  }

  const cold = await read()
  // Compiled code stays in the heap and is no leak, so the start is read after a first few matches.
  const warming = Math.ceil(total / 20)
  await playMatches(server.url, warming)
  const busy = await read()
  await passTime(server, file)
  const start = await read()
  await profiled([server], profile, async () => {
    for (let left = total; left > 0; left -= MATCHES_A_DAY) {
      await playMatches(server.url, Math.min(left, MATCHES_A_DAY))
      await passTime(server, file)
    }
  })
  const end = await read()
  if (end.receipts !== warming + total) {
    throw new Failure(`${warming + total} matches left ${String(end.receipts)} receipts.`)
  }
  return { cold, 'warming up': busy, start, end }
}

/** Each pair of new players goes through a few rooms, and hangs up. */
async function playMatches(url: string, count: number): Promise<void> {
  const playPair = async (_: unknown, pair: number) => {
    const connecting = bySeat(() => RpslsLine.connect({ url }))
    const [host, guest] = await Promise.all(connecting)
    const table = new Table([host, guest])
    for (
      let match = pair * MATCHES_A_PAIR;
      match < Math.min(count, (pair + 1) * MATCHES_A_PAIR);
      match++
    ) {
      await host.enter({ room: null, seat: 0, firstTo: 1 })
      await guest.enter({ room: host.room, seat: 1, firstTo: 1 })
      await table.begin()
      // Shifted by pair, so that players hang up on every kind of match.
      await FATES[(match + pair) % FATES.length]?.(table, [host, guest])
    }
    host.close()
    guest.close()
  }
  await pMap(Array(Math.ceil(count / MATCHES_A_PAIR)), playPair, { concurrency: PAIRS_AT_ONCE })
}

async function passTime({ probe }: Server, file: DataFile): Promise<void> {
  const state = () => `${file.liveRows()} ${file.receipts()}`
  for (let hour = 0; hour < MOST_HOURS && file.liveRows() > 0; hour++) {
    await probe('hurry', HOUR_MS)
    let before
    do {
      before = state()
      await sleep(QUIET_MS)
      // A server that is deep in one long pass over its rooms answers only after it.
      await probe('cpuMicros')
    } while (state() !== before)
  }
}
