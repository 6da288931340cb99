import { missesIn, otherSeat, SEATS, type Play, type Round, type Settings } from '@rpsls/rules'
import { labels, words } from '../../words/words.ts'
import { finisherOf, outcomeFor, type MatchModel } from './model.ts'
import { sideOf, sidesOf, type Side } from './sides.ts'

/** Why a round went as it did. Null for a draw that both played. */
export function whyOf(match: MatchModel, round: Round): string | null {
  const { moves, winner } = round
  const [absent, alsoAbsent] = SEATS.filter((seat) => missesIn(moves)[seat])
  if (alsoAbsent) return words.stage.bothMissed
  if (absent !== undefined) return words.stage.missed(sideOf(match, absent))
  const finisher = finisherOf(match.settings.variant, round)
  if (winner === null || !finisher || finisher === 'draw') return null
  if (finisher !== 'bomb') return words.wins[finisher]
  return words.wins.bomb({ gesture: gestureName(moves[otherSeat(winner)].gesture) })
}

export function gestureName(gesture: string | null): string {
  return words.gestures[gesture as Play]
}

export function gestureList(gestures: readonly string[]): string {
  return new Intl.ListFormat(words.app.language, { type: 'unit' }).format(gestures.map(gestureName))
}

/** The parameters of a message that gives the score. */
export function standingOf(match: MatchModel) {
  const [{ who, name, score }, right] = sidesOf(match)
  return { who, left: name, leftScore: score, right: right.name, rightScore: right.score }
}

/** One sentence for a screen reader. It has the round's number, so no two in a row are alike. */
export function spokenRound(match: MatchModel, round: Round): string {
  const { number, moves, winner } = round
  const [left, right] = sidesOf(match)
  const moveOf = ({ seat }: Side) =>
    missesIn(moves)[seat] ? 'missed' : moves[seat].gesture ? 'played' : 'unopened'
  return words.rounds.spoken({
    ...standingOf(match),
    number,
    leftMove: moveOf(left),
    leftGesture: gestureName(moves[left.seat].gesture),
    rightMove: moveOf(right),
    rightGesture: gestureName(moves[right.seat].gesture),
    outcome: match.viewer === null && winner !== null ? 'named' : outcomeFor(left.seat, round),
    winner: (winner === left.seat ? left : right).name,
  })
}

/** What ends a match, such as "First to 3". */
export function goalOf({ target, timeLimitSeconds: seconds }: Settings): string {
  const say = words.scoreboard
  const span =
    seconds && (seconds % 60 ? say.seconds({ seconds }) : say.minutes({ minutes: seconds / 60 }))
  return labels(target && say.target({ target }), span) || say.endless
}
