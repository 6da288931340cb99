import type { GameEnding, Named, Pairing, PartySettings, ThrowOutcome } from '@rpsls/rules'

export const CHEERS = ['clap', 'fire', 'heart', 'scream'] as const
export type Cheer = (typeof CHEERS)[number]

/** What a party's screens and its phones are both told. */
interface PartyState {
  code: string
  version: number
  /** The server's clock in milliseconds, which every other time here is on. */
  now: number
  host: string
  /** The host's latest stake was left out. */
  stakeRemoved?: boolean
  settings: PartySettings
  phase: 'lobby' | 'playing' | 'over'
  game: string | null
  /** How many stages a knockout or a league has. */
  stages: number | null
  lastThrow: ThrowSummary | null
  endedBy: GameEnding | null
}

export interface Standing {
  /** `waiting` is for a game, or outside the line in `hill`. */
  status: 'waiting' | 'in' | 'out'
  /** Level places are shared. */
  place: number | null
  /** Fans in a knockout, the longest run in `hill`, and wins in a league. */
  points: number
  /** In a league: the wins of those whom they beat, then rounds won less rounds lost. */
  tieBreaks: number[]
}

export interface PartyPlayer extends Named, Standing {
  /** It is not stored, so it can change while the version stays the same. */
  online: boolean
  /** Not seen for hours, and so left out of the next draw. */
  away: boolean
  crowns: number
  /** Set if they have said that they are a program. */
  program?: boolean
}

export interface PairingView extends Pairing {
  /** Set once the room is open. */
  room: string | null
}

export interface OpenThrow {
  round: number
  phase: 'commit' | 'reveal'
  deadline: number
  /** A hash of all the commitments, once they are closed. */
  seal: string | null
}

export interface ThrowSummary extends ThrowOutcome {
  round: number
  seal: string
  stillIn: number
}

export interface PastGame {
  id: string
  format: PartySettings['format']
  winner: string | null
  endedAt: number
}

/** A party as its screens see it. */
export interface PartyView extends PartyState {
  players: PartyPlayer[]
  /** Those who were in this game, and have left the party. */
  departed: (Named & Standing)[]
  pairings: PairingView[]
  /** The room that the screen shows. */
  spotlight: string | null
  /** In `hill`: the two who are on, and then those who wait. */
  line: string[]
  throw: (OpenThrow & { sealed: number }) | null
  /** Null if first place is shared. In a throwdown it is whoever was picked. */
  winner: string | null
  /** The latest games, newest first. */
  past: PastGame[]
}

/** What someone is shown before they join. */
export interface PartyDoor {
  host: string
  settings: PartySettings
  /** How many are there. */
  players: number
  isMember: boolean
}

/** A party as one phone sees it. Its size does not grow with the party. */
export interface PartyMember extends PartyState, Standing {
  name: string
  crowns: number
  /** How many are in this game. */
  entrants: number
  /** The room to join and play in now. */
  room: string | null
  /** The room to watch meanwhile. */
  watch: string | null
  /** The stage of their next pairing, or else of their last. */
  stage: number | null
  /** Those whose match must end before theirs can start. */
  waitingFor: Named[]
  /** In `hill`: how many matches come before theirs. */
  ahead: number | null
  /** How their last pairing went. */
  last: { by: NonNullable<Pairing['by']>; won: boolean; opponent: Named | null } | null
  /** Whom they cheer for, once they are out of a knockout. */
  team: (Named & { fans: number }) | null
  /** Set while they are in a throwdown. `commitment` is their own. */
  throw: (OpenThrow & { commitment: string | null }) | null
  /** Up to three of those in first place, once the game is over. */
  winners: Named[]
}
