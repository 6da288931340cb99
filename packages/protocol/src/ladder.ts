import type { Leader } from './events.ts'

/** One player's row, wherever it is. */
export interface Ranking extends Leader {
  /** In their own table. Null until their rating has settled. */
  rank: number | null
  /** About how many more rated matches that will take. */
  matchesToGo: number
}

/** The players whose ratings have settled, best first. */
export interface Ladder {
  people: Leader[]
  programs: Leader[]
  you: Ranking | null
}

/** What a finished match did to one of its players' ratings. */
export type RatingChange = {
  /** Null if it was not rated. */
  change: number | null
  /** `unlisted`, `bot`, `no_round`, `pair_limit`, or a word that only a newer server knows. */
  whyNot: string | null
  /** As it is now. */
  ranking: Ranking | null
}
