import type { Leader, PastMatch, Rival, Ranking } from '@rpsls/protocol'
import type { EndedMatch } from '@rpsls/room'
import type { PartyRecord, Player, Variant } from '@rpsls/rules'
import type { ModerationRecords } from './moderation.ts'

/** Finished matches and ratings. */
export interface Archive {
  readonly players: PlayerRecords
  readonly partyGames: PartyGameRecords
  readonly ladder: LadderRecords
  readonly moderation: ModerationRecords
  /** Records all, in order, or none. One that is here already changes nothing. */
  record(matches: EndedMatch[]): Promise<void>
  /** A receipt as JSON. */
  find(matchId: string): Promise<string | null>
  /** Removes up to `limit` receipts that ended before a time, and says how many. Ratings stay. */
  removeReceipts(againstBot: boolean, endedBefore: number, limit: number): Promise<number>
  removePairCounts(before: number): Promise<void>
}

/** Banned players are left out. */
export interface LadderRecords {
  /** A `table` holds only those whose rating has settled. */
  leaders(variant: Variant, limit: number, table?: 'people' | 'programs'): Promise<Leader[]>
  rankingOf(playerId: string, variant: Variant): Promise<Ranking | null>
  /** Null if the match was not rated, or was rated by a version that kept no changes. */
  changeIn(matchId: string, playerId: string): Promise<number | null>
}

/** Each answer takes as long in a full archive as in an empty one. Lists start with the latest. */
export interface PlayerRecords {
  /** The name that they last saved, or played a person under. */
  nameOf(playerId: string): Promise<string | null>
  saveName(player: Player, now: number): Promise<void>
  matchesOf(playerId: string, limit: number, opponentId?: string): Promise<PastMatch[]>
  rivalsOf(playerId: string, limit: number): Promise<Rival[]>
  hasRival(playerId: string, rivalId: string): Promise<boolean>
  /** They are back, with the old score, after the two next play each other. */
  dropRival(playerId: string, rivalId: string): Promise<void>
  /** Removes up to `limit` each of the names and rivals that were last used before a time. */
  removeUnused(before: number, limit: number): Promise<number>
  /** Takes in some of the receipts that older versions stored, and says whether more are left. */
  catchUp(limit: number): Promise<boolean>
}

export interface PartyGameRecords {
  /** One that is here already changes nothing. */
  record(games: PartyRecord[]): Promise<void>
  /** A record as JSON. */
  find(gameId: string): Promise<string | null>
  /** Removes up to `limit` that ended before a time, and says how many. */
  remove(endedBefore: number, limit: number): Promise<number>
}

/** The database works, but will not take this record. */
export class BadRecord extends Error {}
