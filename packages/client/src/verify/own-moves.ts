import type { MatchView } from '@rpsls/protocol'
import { isOpenedByBoth, otherSeat, type Round, type Seat } from '@rpsls/rules'
import { lost, mismatch, type Halt } from '../state/halt.ts'
import type { Secret } from '../storage/secrets.ts'
import type { CheckedRound } from '../state/state.ts'
import { moveGone, openAgain } from './history.ts'

// The checks that only a player can make, from the secrets of the match.

/** Whether a round, open or ended, shows other moves than the server once agreed to. */
export function swappedMove(
  seat: Seat,
  match: MatchView,
  ended: Round[],
  secrets: Secret[],
): Halt | null {
  for (const { round: number, ...secret } of secrets) {
    const round = ended.find((each) => each.number === number)
    if (!round && match.round !== number) continue
    const shown = (at: Seat) => (round ? round.moves[at].commitment : match.commitments[at])
    const differs = (given: string | null, held: string | null) =>
      given !== null && held !== null && given !== held

    const isSwapped =
      differs(shown(seat), secret.commitment) ||
      differs(round?.moves[seat].gesture ?? null, secret.gesture)
    if (secret.accepted && isSwapped) return notYourMove(number)
    if (differs(shown(otherSeat(seat)), secret.against)) {
      return mismatch('commitment', `your opponent's commitment in round ${number} changed`, number)
    }
    const isGone = (secret.accepted && !shown(seat)) || (secret.against && !shown(otherSeat(seat)))
    if (round && isGone) return moveGone(number)
  }
  return null
}

export const notYourMove = (round: number) =>
  mismatch('own_move', `your move in round ${round} is not the one you sealed`, round)

/**
 * Whether the match has gone back behind a secret. Pass only secrets that are older than the
 * view: another tab may be a step ahead of this one.
 */
export function reopenedRound(seat: Seat, match: MatchView, earlierSecrets: Secret[]): Halt | null {
  const lastEnded = match.last?.number ?? 0
  for (const { round, against, accepted } of earlierSecrets) {
    if (round > lastEnded + 1) return openAgain(lastEnded + 1)
    // An early opening that was never shown may not have arrived. It waits for the commitment that
    // it answered, since no other is let stand.
    if (against && accepted && round === match.round && match.phase === 'commit') {
      return lost(
        'round_reopened',
        `round ${round} was reopened after you revealed your move`,
        round,
      )
    }
  }
  return null
}

/** Expects a round that has passed every check. */
export function markRound(round: Round, seat: Seat | null, secrets: Secret[]): CheckedRound {
  const sealed = secrets.filter((secret) => secret.round === round.number)
  const counted = seat === null ? null : round.moves[seat].commitment
  const overtaken =
    counted !== null &&
    sealed.length > 0 &&
    sealed.every(({ commitment }) => commitment !== counted)
  const ours = sealed.find(({ commitment }) => commitment === counted)
  const entrusted = ours ? ours.entrusted === true : null
  return { ...round, verified: isOpenedByBoth(round) && !overtaken, overtaken, entrusted }
}
