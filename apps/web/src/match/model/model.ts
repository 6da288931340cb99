import type { Pair, Play, Player, Receipt, Round, Seat, Settings } from '@rpsls/rules'

/** All that is drawn of a match, whether a server, this device or a receipt supplies it. */
export interface MatchModel {
  id: string
  settings: Settings
  players: Pair<Pick<Player, 'name' | 'bot'> | null>
  /** Whose side it is seen from. Null for a spectator, and for two people at one screen. */
  viewer: Seat | null
  score: Pair<number>
  /** Oldest first, as far back as they are known. */
  rounds: ShownRound[]
  result: Receipt['result'] | null
  // The rest is for a match that is being played.
  awaitsMove?: boolean
  sealed?: Pair<boolean>
  /** What the viewer has sealed in the open round, here or on another device. */
  ownMove?: Play | 'elsewhere'
  /** When the time limit passes, on this device's clock. */
  endsAt?: number
  series?: Pair<number>
  audience?: number
}

/** `overtaken` means that a move from the viewer's other device counted instead. */
export type ShownRound = Round & { verified: boolean; overtaken?: boolean }

export type Outcome = 'win' | 'loss' | 'draw'

/** How a round or a match went for a seat. */
export function outcomeFor(seat: Seat, { winner }: { winner: Seat | null }): Outcome {
  if (winner === null) return 'draw'
  return winner === seat ? 'win' : 'loss'
}
