import { isGesture } from './gesture.ts'
import type { GameEnding, Named, Pairing, PartySettings } from './party.ts'
import {
  needsLot,
  NO_STALEMATE,
  outcomeOf,
  stalemateAfter,
  stayersOf,
  throwCommitment,
  type Throw,
} from './throwdown.ts'

/** The record of one finished game of a party. It does not hold the party's code. */
export interface PartyRecord {
  format: 'rpsls-party-game'
  version: 1
  id: string
  /** The id of whoever wrote the stake. */
  host?: string
  settings: PartySettings
  /** ISO 8601. */
  startedAt: string
  endedAt: string
  players: (Named & { place: number | null; points: number; tieBreaks: number[]; left: boolean })[]
  pairings: Pairing[]
  throws: Throw[]
  winner: string | null
  endedBy: GameEnding
}

export interface ThrowdownFault {
  /** The throw that it is in, if it is in one. */
  round?: number
  message: string
}

// Anything else could hide one move inside another, in the text that a seal covers.
const ID = /^[\da-f]{24}$/
const COMMITMENT = /^[\da-f]{64}$/

/** Replays a well-formed throwdown, and reports the first thing that does not follow. */
export function faultInThrowdown(record: PartyRecord): ThrowdownFault | null {
  let stillIn = record.players.map(({ id }) => id)
  let stalemate = NO_STALEMATE
  const places = new Map<string, number>()
  if (stillIn.length < 2) return { message: 'it has fewer than two players' }
  if (![record.id, ...stillIn].every((id) => ID.test(id)))
    return { message: 'an id is not 24 hex digits' }
  if (new Set(stillIn).size < stillIn.length) return { message: 'a player is listed twice' }
  for (const [index, each] of record.throws.entries()) {
    const round = index + 1
    const message =
      stillIn.length < 2 || needsLot(stalemate)
        ? 'the game should have ended before it'
        : faultInThrow(record, round, each, stillIn)
    if (message) return { round, message }
    stillIn = stayersOf(each.moves, outcomeOf(record.settings, each.moves))
    stalemate = stalemateAfter(stalemate, each.moves, stillIn)
    for (const { player } of each.moves) places.set(player, stillIn.length + 1)
  }
  if (!isEndingRight(record, stillIn, needsLot(stalemate))) {
    return { message: 'the player who is given as picked does not follow from the throws' }
  }
  const { players, winner } = record
  const lastIn = new Set(stillIn)
  const placeOf = (id: string) =>
    lastIn.has(id) ? winner && (id === winner ? 1 : 2) : places.get(id)
  const isPlaced = players.every(({ id, place }) => place === placeOf(id))
  return isPlaced ? null : { message: 'a place does not follow from the throws' }
}

function faultInThrow(record: PartyRecord, round: number, each: Throw, stillIn: string[]) {
  if (each.number !== round) return `it is numbered ${each.number}, so a throw is missing`
  if (JSON.stringify(each.moves.map(({ player }) => player)) !== JSON.stringify(stillIn)) {
    return 'its players are not those who were still in'
  }
  for (const [index, { player, commitment, gesture, salt, left }] of each.moves.entries()) {
    const move = `move ${index + 1}`
    if (left && !hasLeft(record, player)) return `${move} is left out, but its player did not leave`
    if (commitment !== null && !COMMITMENT.test(commitment))
      return `${move} has a commitment that is no hash`
    if (gesture === null && salt === null) continue
    if (gesture === null || salt === null) return `${move} has half an opening`
    if (throwCommitment({ game: record.id, round, player, gesture, salt }) !== commitment) {
      return `${move} has an opening that does not match its commitment`
    }
    if (!isGesture(record.settings.variant, gesture)) return `${move} is not an allowed gesture`
  }
  return null
}

function isEndingRight(record: PartyRecord, stillIn: string[], isLotDue: boolean): boolean {
  const { winner, endedBy } = record
  if (stillIn.length === 1) return endedBy === 'play' && winner === stillIn[0]
  if (endedBy === 'host') return winner === null && !isLotDue
  if (winner === null || !stillIn.includes(winner)) return false
  if (isLotDue) return endedBy === 'lot'
  return endedBy === 'walkover' && stillIn.every((id) => id === winner || hasLeft(record, id))
}

function hasLeft({ players }: PartyRecord, playerId: string): boolean {
  return players.some(({ id, left }) => left && id === playerId)
}
