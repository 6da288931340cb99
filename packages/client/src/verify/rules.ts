import { ENTRY_ROUNDS, type MatchView, type RoomView } from '@rpsls/protocol'
import {
  addWin,
  bySeat,
  faultInEnding,
  faultInRound,
  isCheated,
  type Pair,
  type Round,
} from '@rpsls/rules'
import { mismatch, type Halt, type Mismatch } from '../state/halt.ts'

/** Whether the `fresh` rounds, and how the match stands after them, follow from the rules. */
export function brokenRule(
  room: RoomView,
  match: MatchView,
  rounds: Round[],
  fresh: Round[],
  before: { score: Pair<number>; unseen: number },
): Halt | null {
  const first = fresh[0]?.number ?? 0
  const isConsecutive = fresh.every((round, index) => round.number === first + index)
  const isComplete = before.unseen === 0 || fresh.length >= ENTRY_ROUNDS
  if (!isConsecutive || !isComplete) return mismatch('order', 'some rounds were left out')
  const { settings, seats } = room
  const isUntouched = match.commitments[1] === null && !match.last && !match.result
  if (!seats[0] || (!seats[1] && !(settings.turnDays && isUntouched))) {
    return mismatch('terms', 'a match is on with an empty seat')
  }
  const terms = { settings, bots: bySeat((seat) => Boolean(seats[seat]?.bot)) }
  if (settings.turnDays && terms.bots[1]) return mismatch('terms', 'a bot does not play by turns')
  for (const round of fresh) {
    const { number } = round
    const fault = faultInRound(terms, match.id, round)
    if (fault) return mismatch(fault.code, `in round ${number}, ${fault.message}`, number)
  }

  // Rounds that we never saw are taken on trust, but each is worth one win at most.
  const seenScore = fresh.reduce((score, round) => addWin(score, round.winner), before.score)
  const trusted = bySeat((seat) => match.score[seat] - seenScore[seat])
  if (Math.min(...trusted) < 0 || trusted[0] + trusted[1] > before.unseen) {
    return misstated('score', 'the score', match.score.join(':'), seenScore.join(':'))
  }

  let score = bySeat((seat) => before.score[seat] + trusted[seat])
  const standingAt = (last: Round) => {
    const previous = rounds[last.number - 1 - (rounds[0]?.number ?? 0)] ?? null
    return { score, last, previous }
  }
  for (const round of fresh) {
    score = addWin(score, round.winner)
    const fault = round === match.last ? null : faultInEnding(terms, standingAt(round), null)
    if (fault) return mismatch('ending', `after round ${round.number}, ${fault}`)
  }
  const fault = faultInEnding(terms, match.last && standingAt(match.last), match.result)
  return fault ? mismatch('ending', fault) : brokenPhase(match, rounds)
}

function brokenPhase({ phase, round, commitments, last, result }: MatchView, rounds: Round[]) {
  const due = result ? 'over' : commitments.includes(null) ? 'commit' : 'reveal'
  if (phase !== due) return misstated('shape', 'the phase', phase, due)
  const next = (last?.number ?? 0) + 1
  if (!result && round !== next) return misstated('order', 'the open round', round, next)
  const isWhole = (rounds[0]?.number ?? 1) === 1
  if (result && result.cheated !== rounds.some(isCheated) && (isWhole || !result.cheated)) {
    return mismatch('marks', "the result's mark for cheating does not follow from the rounds")
  }
  return null
}

function misstated<T extends string | number>(detail: Mismatch, what: string, given: T, due: T) {
  return mismatch(detail, `${what} is given as ${given}, not ${due}`)
}
