import type { Leader } from '@rpsls/protocol'
import type { FinishedMatch } from '@rpsls/room'
import type { Variant } from '@rpsls/rules'

/** Finished matches and ratings. */
export interface Archive {
  /** Records all, in order, or none. One that is here already changes nothing. */
  record(matches: FinishedMatch[]): Promise<void>
  /** A receipt as JSON. */
  find(matchId: string): Promise<string | null>
  leaders(variant: Variant, limit: number): Promise<Leader[]>
  /** Removes up to `limit` receipts that ended before a time, and says how many. Ratings stay. */
  removeReceipts(againstBot: boolean, endedBefore: number, limit: number): Promise<number>
  removePairCounts(before: number): Promise<void>
}

/** The database works, but will not take this record. */
export class BadRecord extends Error {}
