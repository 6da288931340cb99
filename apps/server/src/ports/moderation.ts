import type { Player } from '@rpsls/rules'

/** The names and the stake of one room or party, or of a finished match or party game. */
export interface Sighting {
  /** Below the game's root, as in `r/BCDFGH`. */
  path: string
  /** No bots. */
  players: Pick<Player, 'id' | 'name'>[]
  stake: string
  /** Who wrote the stake. */
  authorId: string
  /** The ids of the finished matches and games that belong to it, and show the same. */
  recordIds: string[]
}

/** A player's `mark` is `BAN`, or the hash of a name that strangers may not see again. */
export interface Sanction {
  playerId: string
  mark: string
}

export const BAN = 'ban'

export interface Complaint {
  reporterId: string
  playerId: string
  about: 'name' | 'stake'
  text: string
  path: string
}

/** What the operator's command asks of whichever server is running. A `place` is a code or an id. */
export type Order =
  | { name: 'look'; place: string }
  | { name: 'search'; text: string }
  | { name: 'redact'; place: string }
  | { name: 'screen' | 'forget'; playerId: string }

export interface Forgotten {
  receipts: number
  ratings: number
  /** All that they were called. */
  names: string[]
}

export interface ModerationRecords {
  /** Changes whenever the sanctions do. */
  revision(): Promise<string>
  sanctions(): Promise<Sanction[]>
  impose(sanctions: Sanction[], now: number): Promise<void>

  /** The oldest that no server has in hand. */
  takeOrder(now: number): Promise<{ id: string; order: Order } | null>
  /** `live` is what the order found or changed. */
  answer(orderId: string, live: Sighting[]): Promise<void>

  addReport(complaint: Complaint, now: number): Promise<void>
  removeOld(now: number): Promise<void>

  /** The name that the leaderboard or an opponent's list has for a player. */
  nameOf(playerId: string): Promise<string | null>
  find(id: string): Promise<Sighting | null>
  /** Takes the names and the stake out of a finished match or party game, and says what they were. */
  redact(id: string): Promise<Sighting | null>
  /** Puts a player's generated name in place of their own, and removes the stakes that they wrote. */
  forget(playerId: string): Promise<Forgotten>
  /** The same, but their matches pass to an id that nobody holds, and all else of them goes. */
  erase(playerId: string, aliasId: string): Promise<void>
}
