import type { Variant } from './variant.ts'

export interface Settings {
  variant: Variant
  /** First to this many wins; null plays on. */
  target: number | null
  /** Counted from the end of round 1. */
  timeLimitSeconds: number | null
  moveSeconds: number
  /** What is being decided. */
  stake: string
  /** Shown in the lobby and, between people, rated. */
  listed: boolean
  /** Play by turns, with this long for each. Null, or missing in older records, is a live match. */
  turnDays?: number | null
}

export const DEFAULT_SETTINGS: Readonly<Settings> = {
  variant: 'rpsls',
  target: 3,
  timeLimitSeconds: null,
  moveSeconds: 60,
  stake: '',
  listed: false,
  turnDays: null,
}

export const SETTING_RANGES = {
  target: { min: 1, max: 99 },
  timeLimitSeconds: { min: 10, max: 3600 },
  moveSeconds: { min: 5, max: 600 },
  turnDays: { min: 1, max: 14 },
} as const

export const ROUND_LIMIT = 1000
export const DAY_MS = 24 * 3_600_000

/** The length of every clock in a match by turns. Null in a live match. */
export function turnMsOf({ turnDays }: Settings): number | null {
  return turnDays ? turnDays * DAY_MS : null
}
