import { missesIn, type Round } from './round.ts'
import { otherSeat, SEATS, type Pair, type Seat } from './seat.ts'
import { ROUND_LIMIT, type Settings } from './settings.ts'

export const END_REASONS = [
  'target',
  'time',
  'round_limit',
  'resigned',
  'forfeit',
  'abandoned',
  'idle',
  'stopped',
] as const
export type EndReason = (typeof END_REASONS)[number]

export interface Ending {
  winner: Seat | null
  reason: EndReason
}

export interface Result extends Ending {
  cheated: boolean
}

/** A match just after a round. */
export interface Standing {
  score: Pair<number>
  last: Round
  previous: Round | null
}

/** How a match ends after a round, or null if it goes on. The order of the checks is a rule. */
export function endingAfter(
  settings: Settings,
  { score, last, previous }: Standing,
  timeIsUp: boolean,
): Ending | null {
  const champion = SEATS.find((seat) => settings.target !== null && score[seat] >= settings.target)
  if (champion !== undefined) return { winner: champion, reason: 'target' }

  const [absent, alsoAbsent] = SEATS.filter(
    (seat) => previous && missesIn(previous.moves)[seat] && missesIn(last.moves)[seat],
  )
  if (alsoAbsent !== undefined) return { winner: null, reason: 'abandoned' }
  if (absent !== undefined) return { winner: otherSeat(absent), reason: 'forfeit' }

  if (timeIsUp) return { winner: leaderOf(score), reason: 'time' }
  if (last.number >= ROUND_LIMIT) return { winner: leaderOf(score), reason: 'round_limit' }
  return null
}

export function leaderOf(score: Pair<number>): Seat | null {
  if (score[0] === score[1]) return null
  return score[0] > score[1] ? 0 : 1
}
