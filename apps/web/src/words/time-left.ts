import { DAY_MS } from '@rpsls/rules'
import { words } from './words.ts'

const HOUR_MS = DAY_MS / 24

/** A clock of days, such as "6 days left". */
export function timeLeft(ms: number): string {
  const { left } = words
  if (ms >= 2 * DAY_MS) return left.days({ days: Math.round(ms / DAY_MS) })
  if (ms >= HOUR_MS) return left.hours({ hours: Math.floor(ms / HOUR_MS) })
  return left.soon
}
