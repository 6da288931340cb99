import { METRICS, type Metric } from './metrics.ts'
import type { Spread } from './statistics.ts'
import type { Report } from './summary.ts'
import { rounded } from './tables.ts'

const WIDTH = 760
const MARGIN = 16
const BARS_LEFT = 170
const LONGEST_BAR = 490
const ROW = 22
const OURS = '#0b6bcb'
const OTHERS = '#9aa4af'

type Row = (y: number) => string

/** A panel a scenario, of the measure in its first comparison: medians, with lowest to highest. */
export function chartOf({ machine, scenarios }: Report): string {
  const rows = scenarios.flatMap(({ title, subjects, comparisons }): Row[] => {
    const metric: Metric = comparisons[0]?.metric ?? (subjects[0]?.figures.cpu ? 'cpu' : 'p99')
    const targets = comparisons.filter((each) => each.metric === metric && each.isMet !== null)
    const bars = subjects.flatMap(({ name, figures }) => {
      const spread = figures[metric]
      return spread
        ? {
            name,
            spread,
            isOurs: targets.some(({ of }) => of === name),
          }
        : []
    })
    const scale = LONGEST_BAR / Math.max(...bars.map(({ spread }) => spread.max))
    return [
      (y) => text(MARGIN, y, title, 'font-weight="600"'),
      (y) => text(BARS_LEFT, y, `${METRICS[metric]}; less is better`, 'fill="#57606a"'),
      ...bars.map(({ name, spread, isOurs }) => bar(name, spread, scale, isOurs ? OURS : OTHERS)),
      () => '',
    ]
  })
  rows.push((y) => text(MARGIN, y, machine, 'fill="#57606a" font-size="11"'))
  const height = rows.length * ROW + 2 * MARGIN
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}" role="img" font-family="system-ui, sans-serif" font-size="13" fill="#1f2328">`,
    '<title>Benchmark results: medians, with lines from the lowest to the highest</title>',
    '<rect width="100%" height="100%" fill="#fff"/>',
    ...rows.map((row, index) => row(MARGIN + (index + 0.5) * ROW)).filter(Boolean),
    '</svg>\n',
  ].join('\n')
}

function bar(name: string, { median, min, max }: Spread, scale: number, colour: string): Row {
  const xOf = (value: number) => BARS_LEFT + Math.round(Math.max(0, value) * scale)
  return (y) =>
    text(BARS_LEFT - 8, y, name, 'text-anchor="end"') +
    `<path d="M${BARS_LEFT} ${y}H${xOf(median)}" stroke="${colour}" stroke-width="16"/>` +
    `<path d="M${xOf(min)} ${y}H${xOf(max)}" stroke="#1f2328"/>` +
    text(xOf(max) + 6, y, rounded(median), 'font-weight="600"')
}

function text(x: number, y: number, words: string, attributes: string): string {
  const escaped = words.replaceAll('&', '&amp;').replaceAll('<', '&lt;')
  return `<text x="${x}" y="${y + 4}" ${attributes}>${escaped}</text>`
}
