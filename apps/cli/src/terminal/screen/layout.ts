import stringWidth from 'string-width'
import wrapAnsi from 'wrap-ansi'
import type { Session } from '../session.ts'
import type { Panels } from './controls.ts'
import type { Paint } from './paint.ts'
import type { Size } from './tty.ts'

export interface Scene {
  session: Session
  panels: Panels
  paint: Paint
  columns: number
  /** On this device's clock. */
  now: number
}

/** What to show, from the top down. Only `optional` blocks give way in a small window. */
export interface Frame {
  top: string[]
  /** Each is shown whole, in order, for as long as there is room. */
  optional: Block[]
  bottom: string[]
}

/** Text wraps. A picture can't, so it needs its full width. */
export type Block = { text: string } | { picture: string[] }

export function layOut({ top, optional, bottom }: Frame, { columns, rows }: Size): string[] {
  const wrap = (line: string) =>
    stringWidth(line) <= columns ? [line] : wrapAnsi(line, columns, { hard: true }).split('\n')
  const [above, below] = [top.flatMap(wrap), bottom.flatMap(wrap)]
  if (above.length + below.length > rows) {
    return [...above, ...below].filter((line) => line !== '').slice(0, rows)
  }
  for (const block of optional) {
    const lines = 'text' in block ? wrap(block.text) : block.picture
    const isTooWide = lines.some((line) => stringWidth(line) > columns)
    if (isTooWide || above.length + lines.length + below.length > rows) break
    above.push(...lines)
  }
  return [...above, ...below]
}

/** Puts items side by side, and breaks lines only between them. */
export function flow(items: string[], columns: number): string[] {
  const lines: string[] = []
  for (const item of items) {
    const last = lines.at(-1)
    if (last && stringWidth(`${last}  ${item}`) <= columns) lines.splice(-1, 1, `${last}  ${item}`)
    else lines.push(item)
  }
  return lines
}
