import { commitmentOf, SALT_DIGITS } from './commitment.ts'
import { END_REASONS, endingAfter, type Standing } from './ending.ts'
import { isLegal, missesIn, winnerOf, type Round, type Terms } from './round.ts'
import { otherSeat, SEATS, type Seat } from './seat.ts'

/** A result as someone else reports it: a newer server may know more reasons than we do. */
export interface ClaimedEnding {
  winner: Seat | null
  reason: string
}

/** Something that does not follow from the rules: a code to word it by, and an English clause. */
export interface Fault<Code extends string = 'miss' | 'opening' | 'gesture' | 'winner'> {
  code: Code
  message: string
}

const SALT = new RegExp(`^[0-9a-f]{${SALT_DIGITS}}$`)

/** Says what is wrong with a finished round, or null if it follows from the rules. */
export function faultInRound(terms: Terms, matchId: string, round: Round): Fault | null {
  for (const seat of SEATS) {
    const found = faultInMove(terms, matchId, round, seat)
    if (found) return fault(found.code, `seat ${seat} ${found.message}`)
  }
  if (round.moves.every((move) => move.commitment === null)) {
    return fault('miss', 'neither seat has a commitment, so no clock could have run out')
  }
  const winner = winnerOf(terms.settings.variant, round.moves)
  if (winner === round.winner) return null
  const [given, due] = [nameOf(round.winner), nameOf(winner)]
  return fault('winner', `the winner is given as ${given}, but the moves make it ${due}`)
}

function faultInMove(terms: Terms, match: string, round: Round, seat: Seat): Fault | null {
  const { commitment, gesture, salt } = round.moves[seat]
  if (terms.bots[seat] && missesIn(round.moves)[seat]) {
    return fault('miss', 'is a bot, and a bot never misses')
  }
  if (commitment === null && terms.bots[otherSeat(seat)]) {
    return fault('miss', 'missed a commitment, but there is no such clock against a bot')
  }
  if (gesture === null && salt === null) return null
  if (gesture === null || salt === null) return fault('opening', 'has half an opening')
  if (round.moves.some((move) => move.commitment === null)) {
    return fault('opening', 'has an opening, though the two moves were not both sealed')
  }
  if (!SALT.test(salt)) return fault('opening', `has a salt that is not ${SALT_DIGITS} hex digits`)
  if (commitmentOf({ match, round: round.number, seat, gesture, salt }) !== commitment) {
    return fault('opening', 'has an opening that does not match its commitment')
  }
  if (isLegal(terms, seat, gesture)) return null
  return fault('gesture', 'played a gesture that it is not allowed')
}

function fault(code: Fault['code'], message: string): Fault {
  return { code, message }
}

/**
 * Says what is wrong with how a match is claimed to stand after its last round, or null.
 * `standing` is null before any round has ended, and `claimed` is null for a match that goes on.
 */
export function faultInEnding(
  terms: Terms,
  standing: Standing | null,
  claimed: ClaimedEnding | null,
): string | null {
  const timeIsUp = claimed?.reason === 'time' && terms.settings.timeLimitSeconds !== null
  const due = standing && endingAfter(terms.settings, standing, timeIsUp)
  if (due) {
    if (due.reason === claimed?.reason && due.winner === claimed.winner) return null
    const given = claimed ? `it is given as ${describe(claimed)}` : 'the match went on'
    return `the rounds end the match with ${describe(due)}, but ${given}`
  }
  if (!claimed || canInterrupt(terms, claimed)) return null
  return `${describe(claimed)} does not follow from the rounds and the settings`
}

export function isKnownReason(reason: string): boolean {
  return (END_REASONS as readonly string[]).includes(reason)
}

function canInterrupt({ bots }: Terms, { reason, winner }: ClaimedEnding): boolean {
  if (reason === 'resigned') return winner !== null && !bots[otherSeat(winner)]
  if (reason === 'idle' || reason === 'stopped') return winner === null
  return !isKnownReason(reason)
}

function describe({ reason, winner }: ClaimedEnding): string {
  const why = isKnownReason(reason) ? reason : 'an unknown reason'
  return `${winner === null ? 'no winner' : `a win for seat ${winner}`} (${why})`
}

function nameOf(winner: Seat | null): string {
  return winner === null ? 'nobody' : `seat ${winner}`
}
