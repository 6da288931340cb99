import type { Named } from '@rpsls/rules'

/** Decides what strangers and a party's screen are shown. */
export interface Censor {
  nameOf(player: Named): string
  allowsStake(stake: string, authorId: string): boolean
  isBanned(playerId: string): boolean
}

/** What the operator, or a player who erases themselves, can do to a room or a party. */
export type Measure =
  /** Takes a player's name out, and the stake if they wrote it. */
  | { name: 'forget'; playerId: string }
  /** Takes all names and stakes out, for good. */
  | { name: 'redact' }
  /** Asks the censor again. */
  | { name: 'screen' }
