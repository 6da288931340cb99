import type { Pair, Seat } from './seat.ts'
import type { Variant } from './variant.ts'

export const PARTY_FORMATS = ['knockout', 'throwdown', 'hill', 'league'] as const
export type PartyFormat = (typeof PARTY_FORMATS)[number]

export interface PartySettings {
  format: PartyFormat
  variant: Variant
  /** The wins that take a match. */
  target: number
  moveSeconds: number
  /** Whom a throwdown looks for. */
  pick: 'winner' | 'loser'
  stake: string
  names: 'typed' | 'generated'
  /** Keeps newcomers out. Members can still return. */
  locked: boolean
}

export const DEFAULT_PARTY_SETTINGS: Readonly<PartySettings> = {
  format: 'knockout',
  variant: 'rpsls',
  target: 2,
  moveSeconds: 15,
  pick: 'winner',
  stake: '',
  names: 'typed',
  locked: false,
}

export const PARTY_RANGES = {
  players: { min: 2, max: 500 },
  target: { min: 1, max: 5 },
  moveSeconds: { min: 5, max: 120 },
} as const

export interface Named {
  id: string
  name: string
}

/** Two players of a party's game, and how it went between them. */
export interface Pairing {
  stage: number
  /** Null for a player who is not known yet, and for the other half of a bye. */
  players: Pair<string | null>
  winner: string | null
  by: 'match' | 'bye' | 'walkover' | 'lot' | null
  /** The id and the score of its match, once one has been played. */
  match: string | null
  score: Pair<number> | null
}

/** What ended a party's game. */
export type GameEnding = 'play' | 'lot' | 'walkover' | 'host'

/** Which pairing a room was opened for. `number` is its place in the game's list. */
export interface PairingSlot {
  party: string
  game: string
  number: number
}

/** What a room tells its party. */
export interface PairingResult extends PairingSlot {
  /** Null if it never started. */
  match: { id: string; score: Pair<number>; winner: Seat | null } | null
  /** Who did not come, or stopped moving. */
  absent: Pair<boolean>
}

/** A phone that has gone to sleep in the lobby is still in the draw. Last week's guests are not. */
export const AWAY_AFTER_MS = 3 * 3_600_000
