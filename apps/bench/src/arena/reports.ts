import { ROUND_LIMIT, type Variant } from '@rpsls/rules'
import type { BotFactory, Contestant } from './contestant.ts'
import { costOf, STRETCH } from './cost.ts'
import { duel } from './duel.ts'
import { MASTER } from './field.ts'
import { mindReader } from './partners/mind-reader.ts'
import { crossValidated, FOLDS } from './priors.ts'
import type { Study } from './recordings.ts'
import { EARLY_ROUNDS, mean, replay } from './replay.ts'

export interface Series {
  variant: Variant
  rounds: number
  matches: number
}

export function crossTable(
  contestants: Contestant[],
  fields: Record<string, Contestant[]>,
  series: Series,
): string {
  const { variant, rounds, matches } = series
  const seeds = Array.from({ length: matches }, (_, seed) => seed)
  const net = (one: BotFactory, other: BotFactory) =>
    mean(seeds.map((seed) => duel(one, other, { ...series, seed })))
  const row = (label: string, nets: number[]) => [label, ...nets.map((it) => `${Math.round(it)}`)]
  const rowsOf = ([field, opponents]: [string, Contestant[]]) => {
    const columns = contestants.map((one) => opponents.map((it) => net(one.create, it.create)))
    const rows = opponents.map(({ name }, at) =>
      row(
        name,
        columns.map((nets) => nets[at] ?? 0),
      ),
    )
    return rows.length > 1 ? [...rows, row(`mean of ${field}`, columns.map(mean)), []] : rows
  }
  return table(`${variant}: each column's net wins in ${rounds} rounds, mean of ${matches}`, [
    ['against', ...contestants.map(({ name }) => name)],
    ...Object.entries(fields).flatMap(rowsOf),
    row(
      'its mind reader',
      contestants.map(({ create }) => net(create, mindReader(create))),
    ),
  ])
}

export function replayTable(contestants: Contestant[], studies: Study[]): string {
  const unseenBy = crossValidated(studies)
  const scores = (contestant: Contestant, { recordings }: Study) => {
    const score = replay(recordings, contestant === MASTER ? unseenBy : () => contestant.create)
    return `${score.all.toFixed(1)} / ${score.early.toFixed(1)}`
  }
  const title =
    `Replay: net wins per 100 rounds, in all rounds / the first ${EARLY_ROUNDS}. ` +
    `master is cross-validated in ${FOLDS} folds`
  return table(title, [
    ['games', ...contestants.map(({ name }) => name)],
    ...studies.map((study) => [
      `${study.name} (${study.recordings.length})`,
      ...contestants.map((contestant) => scores(contestant, study)),
    ]),
  ])
}

export function costTable(contestants: Contestant[]): string {
  const costs = contestants.map(({ create }) => costOf(create))
  const row = (label: string, unit: 'microseconds' | 'kilobytes') => [
    label,
    ...costs.map(({ first, last }) => `${first[unit].toFixed(0)} / ${last[unit].toFixed(0)}`),
  ]
  return table(`Cost: in the first / the last ${STRETCH} rounds of ${ROUND_LIMIT}`, [
    ['', ...contestants.map(({ name }) => name)],
    row('µs a move', 'microseconds'),
    row('kB a bot', 'kilobytes'),
  ])
}

function table(title: string, rows: string[][]): string {
  const widthOf = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0))
  const pad = (cell: string, at: number) =>
    at === 0 ? cell.padEnd(widthOf(at)) : cell.padStart(widthOf(at))
  return [title, '', ...rows.map((row) => row.map(pad).join('   ')), ''].join('\n')
}
