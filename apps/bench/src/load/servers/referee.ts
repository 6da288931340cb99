import { hash, randomBytes } from 'node:crypto'
import { addWin, beats, isGesture, MATCH_ID_DIGITS, sealedText } from '@rpsls/rules'
import type { Gesture, Pair, Seat } from '@rpsls/rules'

// The game that every baseline serves: one endless match, with no storage, clocks or limits.

interface Opening {
  gesture: Gesture
  salt: string
}

export interface Game {
  match: string
  round: number
  score: Pair<number>
  commitments: Pair<string | null>
  openings: Pair<Opening | null>
}

interface Outcome {
  round: number
  openings: Pair<Opening>
  winner: Seat | null
  score: Pair<number>
}

interface Ruling {
  ok: boolean
  /** For the whole room, once both seats have moved. */
  news?: { name: 'sealed'; payload: object } | { name: 'outcome'; payload: Outcome }
}

export type Rule = (game: Game, seat: Seat, move: Record<string, unknown>) => Ruling

export function newGame(): Game {
  const match = randomBytes(MATCH_ID_DIGITS / 2).toString('hex')
  return { match, round: 1, score: [0, 0], commitments: [null, null], openings: [null, null] }
}

export const commit: Rule = (game, seat, { round, commitment }) => {
  const { commitments } = game
  if (round !== game.round || typeof commitment !== 'string' || commitments[seat] !== null) {
    return { ok: false }
  }
  commitments[seat] = commitment
  if (commitments.includes(null)) return { ok: true }
  return { ok: true, news: { name: 'sealed', payload: { round, commitments } } }
}

export const reveal: Rule = (game, seat, { gesture, salt }) => {
  const { match, round, commitments, openings } = game
  const isLegal = typeof gesture === 'string' && isGesture('rpsls', gesture)
  if (!isLegal || typeof salt !== 'string' || commitments.includes(null)) return { ok: false }
  const commitment = hash('sha256', sealedText({ match, round, seat, gesture, salt }))
  if (commitment !== commitments[seat]) return { ok: false }
  openings[seat] = { gesture, salt }
  const [first, second] = openings
  if (!first || !second) return { ok: true }

  const isDraw = first.gesture === second.gesture
  const winner = isDraw ? null : beats('rpsls', first.gesture, second.gesture) ? 0 : 1
  game.score = addWin(game.score, winner)
  game.round += 1
  game.commitments = [null, null]
  game.openings = [null, null]
  const payload: Outcome = { round, openings: [first, second], winner, score: game.score }
  return { ok: true, news: { name: 'outcome', payload } }
}
