import { setTimeout as sleep } from 'node:timers/promises'
import { scratchFolder, withCleanup } from '../cleanup.ts'
import { Failure, PATIENCE_MS } from '../failure.ts'
import { DataFile } from '../servers/data-file.ts'
import { measure, measureClosedLoop, seatCrowd, setStage } from './measure.ts'
import { counted, trialOf, type Bench, type Plan, type Scenario, type Trial } from './scenario.ts'

// A round must cost about the same however much the server holds.

/** Each must be played through to the late round, so there are fewer. */
const LONG_MATCHES = 30
const POLL_MS = 20

export const manyMatches: Scenario = (given) => {
  // With thousands of matches, a few seconds hold only a round or two of each.
  const bench = { ...given, warmUp: 3 * given.warmUp, seconds: 2 * given.seconds }
  const sizes = { few: bench.matches, many: bench.manyMatches }
  const servers = bench.choose(['rpsls', 'bare'])
  return {
    title: `${counted(sizes.many, 'match', 'matches')} against ${sizes.few}, in a closed loop`,
    trials: servers.flatMap((server) =>
      Object.entries(sizes).map(([size, matches]) =>
        trialOf(`${server} ${size}`, async (profile) =>
          measureClosedLoop(bench, await setStage(bench, server, matches), profile),
        ),
      ),
    ),
    goals: [
      { metric: 'cpu', of: 'rpsls many', against: 'rpsls few', atMost: 1.2 },
      { metric: 'cpu', of: 'bare many', against: 'bare few' },
    ],
  }
}

export const longMatch: Scenario = (given) => {
  const bench = { ...given, firstTo: undefined }
  const matches = Math.min(bench.matches, LONG_MATCHES)
  const span = Math.floor(bench.round / 10)
  const trial = (skipped: number) =>
    trialOf(`rounds ${skipped + 1}-${skipped + span}`, async (profile) => {
      const { servers, crowd: warmers } = await setStage(bench, 'rpsls', matches)
      await warmers.playFor(bench.warmUp)
      const crowd = await seatCrowd(
        bench,
        'rpsls',
        servers.map(({ url }) => url),
        matches,
      )
      await crowd.playRounds(skipped)
      return measure({ servers, crowd }, profile, () => crowd.playRounds(span))
    })
  // It stops a round short, since round 1,000 ends the match and writes all of it to a receipt.
  const title = `${counted(matches, 'match', 'matches')} in a closed loop, early and late`
  return compared(title, trial(0), trial(bench.round - span - 1))
}

export const storedReceipts: Scenario = async (given) => {
  // Matches must end, or nothing would touch the receipts.
  const bench = { ...given, firstTo: given.firstTo ?? 3 }
  const full = await folderOfReceipts(bench)
  const trial = (name: string, folder: () => string) =>
    trialOf(name, async (profile) => {
      const data = folder()
      const stage = await setStage(bench, 'rpsls', bench.matches, ['--data', data])
      const figures = await measureClosedLoop(bench, stage, profile)
      return { ...figures, receipts: new DataFile(data).receipts() }
    })
  const reused = () => {
    new DataFile(full).clearLiveTables()
    return full
  }
  const title = `${counted(bench.receipts, 'receipt')} stored against none, playing first to ${bench.firstTo}`
  return compared(title, trial('empty archive', scratchFolder), trial('full archive', reused))
}

/** Has the server record one short match, and copies its receipt. */
async function folderOfReceipts(bench: Bench): Promise<string> {
  const folder = scratchFolder()
  await withCleanup(async () => {
    const { crowd } = await setStage({ ...bench, firstTo: 1 }, 'rpsls', 1, ['--data', folder])
    const file = new DataFile(folder)
    for (let waitedMs = 0; file.receipts() === 0; waitedMs += POLL_MS) {
      if (waitedMs > PATIENCE_MS) throw new Failure('The server recorded no receipt.')
      await crowd.playRounds(1)
      await sleep(POLL_MS)
    }
  })
  await withCleanup(() => new DataFile(folder).fillReceipts(bench.receipts))
  return folder
}

function compared(title: string, small: Trial, large: Trial): Plan {
  const goal = { metric: 'cpu', of: large.name, against: small.name, atMost: 1.2 } as const
  return { title, trials: [small, large], goals: [goal] }
}
