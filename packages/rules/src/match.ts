import type { Attempt } from './attempt.ts'
import { commitmentOf, type Opening } from './commitment.ts'
import { endingAfter, type Ending, type Result } from './ending.ts'
import { addWin, isCheated, isLegal, winnerOf, type Round, type Terms } from './round.ts'
import { bySeat, otherSeat, withSeat, type Pair, type Seat } from './seat.ts'
import { turnMsOf, type Settings } from './settings.ts'

export const IDLE_MS = 30 * 60_000
const PATIENT_COMMIT_MS = 5 * 60_000

/**
 * - `normal`: every clock runs.
 * - `patient`: round 1 waits at least five minutes, since a host may still be in a chat app.
 * - `brisk`: a party is waiting, so the match stops if a round has no move within the move clock.
 * - `untimed`: only a chosen time limit applies, for play on one device.
 */
export type Pace = 'normal' | 'patient' | 'brisk' | 'untimed'

export type Phase = 'commit' | 'reveal' | 'over'

/** Plain data that is never mutated. Times are milliseconds on the caller's clock. */
export interface Match {
  id: string
  pace: Pace
  /** The open round; once the match is over, the round it ended in. */
  round: number
  score: Pair<number>
  commitments: Pair<string | null>
  /** Secret until the round ends. */
  openings: Pair<Opening | null>
  /** The running move clock. */
  deadline: number | null
  /** The time limit. */
  endsAt: number | null
  idleAt: number | null
  last: Round | null
  cheated: boolean
  startedAt: number
  endedAt: number | null
  result: Result | null
}

export type MoveRefusal =
  'stale' | 'already_committed' | 'too_early' | 'bad_reveal' | 'illegal_gesture'

type Outcome = Attempt<Match, MoveRefusal>

export function startMatch(id: string, pace: Pace, now: number, settings?: Settings): Match {
  const idleMs = settings && roundMsOf(pace, settings)
  return {
    id,
    pace,
    round: 1,
    score: [0, 0],
    commitments: [null, null],
    openings: [null, null],
    deadline: null,
    endsAt: null,
    idleAt: pace === 'untimed' ? null : now + (idleMs ?? IDLE_MS),
    last: null,
    cheated: false,
    startedAt: now,
    endedAt: null,
    result: null,
  }
}

export function phaseOf(match: Match): Phase {
  if (match.result) return 'over'
  return match.commitments.includes(null) ? 'commit' : 'reveal'
}

type Slot = { seat: Seat; round: number }

/** An opening that comes with it is checked now, and counts once both commitments are in. */
export function commit(
  match: Match,
  terms: Terms,
  { seat, round, commitment, opening }: Slot & { commitment: string; opening?: Opening },
  now: number,
): Outcome {
  if (match.result || round !== match.round) return { ok: false, code: 'stale' }
  const held = match.commitments[seat]
  if (held !== null && held !== commitment) return { ok: false, code: 'already_committed' }
  const sealed = held === null ? seal(match, terms, seat, commitment, now) : match
  if (opening) return open(sealed, terms, seat, opening, now)
  return { ok: true, value: sealed }
}

export function reveal(
  match: Match,
  terms: Terms,
  { seat, round, gesture, salt }: Slot & Opening,
  now: number,
): Outcome {
  if (match.result || round !== match.round) return { ok: false, code: 'stale' }
  if (phaseOf(match) === 'commit') return { ok: false, code: 'too_early' }
  return open(match, terms, seat, { gesture, salt }, now)
}

function seal(match: Match, terms: Terms, seat: Seat, commitment: string, now: number): Match {
  const commitments = withSeat(match.commitments, seat, commitment)
  const sealed = { ...match, commitments, idleAt: idleAfter(match, terms, seat, now) }
  const clockMs = clockAfterCommit(sealed, terms)
  sealed.deadline = clockMs === null ? null : now + clockMs
  return sealed
}

function open(match: Match, terms: Terms, seat: Seat, opening: Opening, now: number): Outcome {
  const { gesture, salt } = opening
  if (!isLegal(terms, seat, gesture)) return { ok: false, code: 'illegal_gesture' }
  const commitment = commitmentOf({ match: match.id, round: match.round, seat, gesture, salt })
  if (commitment !== match.commitments[seat]) return { ok: false, code: 'bad_reveal' }
  if (match.openings[seat]) return { ok: true, value: match }

  const openings = withSeat(match.openings, seat, opening)
  const opened = { ...match, openings, idleAt: idleAfter(match, terms, seat, now) }
  return { ok: true, value: openings.includes(null) ? opened : endRound(opened, terms, now) }
}

export function resign(match: Match, seat: Seat, now: number): Outcome {
  if (match.result) return { ok: false, code: 'stale' }
  return { ok: true, value: endMatch(match, { winner: otherSeat(seat), reason: 'resigned' }, now) }
}

/** Ends the match with no winner, for its party to decide. */
export function stopMatch(match: Match, now: number): Match {
  return match.result ? match : endMatch(match, { winner: null, reason: 'stopped' }, now)
}

/** Scores the open round as it stands, so whatever a seat has not sent is a miss. */
export function endRound(match: Match, { settings }: Terms, now: number): Match {
  // An early opening that never had a commitment to answer it stays secret.
  const openings = phaseOf(match) === 'reveal' ? match.openings : []
  const moves = bySeat((seat) => ({
    commitment: match.commitments[seat],
    gesture: openings[seat]?.gesture ?? null,
    salt: openings[seat]?.salt ?? null,
  }))
  const last = { number: match.round, moves, winner: winnerOf(settings.variant, moves) }
  const score = addWin(match.score, last.winner)
  const limit = settings.timeLimitSeconds
  const endsAt = match.endsAt ?? (limit === null ? null : now + limit * 1000)
  const cheated = match.cheated || isCheated(last)
  // A turn that was missed has used up the idle clock too.
  const roundMs = roundMsOf(match.pace, settings)
  const idleAt = roundMs === null ? match.idleAt : now + roundMs
  const scored = { ...cleared(match), last, score, endsAt, idleAt, cheated }

  const timeIsUp = endsAt !== null && now >= endsAt
  const ending = endingAfter(settings, { score, last, previous: match.last }, timeIsUp)
  return ending ? endMatch(scored, ending, now) : { ...scored, round: match.round + 1 }
}

/** Drops the open round: an opening that was sent for it is never shown. */
export function endMatch(match: Match, ending: Ending, now: number): Match {
  const result = { ...ending, cheated: match.cheated }
  return { ...cleared(match), endsAt: null, idleAt: null, endedAt: now, result }
}

/** How long each round waits for its first move, where that is not the usual idle clock. */
function roundMsOf(pace: Pace, settings: Settings): number | null {
  return pace === 'brisk' ? settings.moveSeconds * 1000 : turnMsOf(settings)
}

function cleared(match: Match): Match {
  return { ...match, commitments: [null, null], openings: [null, null], deadline: null }
}

function clockAfterCommit(match: Match, { settings, bots }: Terms): number | null {
  const moveMs = turnMsOf(settings) ?? settings.moveSeconds * 1000
  if (match.pace === 'untimed') return null
  if (phaseOf(match) === 'reveal') return moveMs
  if (bots.includes(true)) return null
  const isPatient = match.pace === 'patient' && match.round === 1
  return isPatient ? Math.max(moveMs, PATIENT_COMMIT_MS) : moveMs
}

// A bot moves by itself, so only a person's move shows that the match is alive.
function idleAfter(
  match: Match,
  { bots, settings }: Terms,
  seat: Seat,
  now: number,
): number | null {
  return match.idleAt === null || bots[seat] ? match.idleAt : now + (turnMsOf(settings) ?? IDLE_MS)
}
