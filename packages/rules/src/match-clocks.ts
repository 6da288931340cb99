import { leaderOf } from './ending.ts'
import { endMatch, endRound, IDLE_MS, stopMatch, type Match } from './match.ts'
import type { Terms } from './round.ts'

/** When the match next needs `runClock`. A running move clock is played out before any other. */
export function nextClock({ deadline, endsAt, idleAt }: Match): number | null {
  if (deadline !== null) return deadline
  if (endsAt === null || idleAt === null) return endsAt ?? idleAt
  return Math.min(endsAt, idleAt)
}

/** Applies the earliest clock that has run out, or returns the same match if none has. */
export function runClock(match: Match, terms: Terms, now: number): Match {
  const due = nextClock(match)
  if (due === null || now < due) return match
  if (due === match.deadline) return endRound(match, terms, now)
  if (due === match.endsAt) {
    return endMatch(match, { winner: leaderOf(match.score), reason: 'time' }, now)
  }
  if (match.pace === 'brisk') return stopMatch(match, now)
  return endMatch(match, { winner: null, reason: 'idle' }, now)
}

/**
 * After an outage: moves each clock by the time that was lost, lets none run out before `earliest`,
 * and leaves a slow idle clock half an hour more. Returns the same match if it has no clock.
 */
export function extendClocks(match: Match, earliest: number, lostMs = 0): Match {
  if (nextClock(match) === null) return match
  const extend = (time: number | null) => (time === null ? null : Math.max(time + lostMs, earliest))
  const leastIdleAt = match.pace === 'brisk' ? earliest : earliest + IDLE_MS
  return {
    ...match,
    deadline: extend(match.deadline),
    endsAt: extend(match.endsAt),
    idleAt: match.idleAt === null ? null : Math.max(match.idleAt + lostMs, leastIdleAt),
  }
}
