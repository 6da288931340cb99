/** The tables that are read through the query builder. Times are milliseconds since 1970. */
export interface Tables {
  /** Each format that the data has had. A version that does not know the last one refuses it. */
  migrations: { number: number }
  secrets: { name: string; value: string }
  matches: {
    id: string
    ended_at: number
    against_bot: 0 | 1
    player_0: string
    player_1: string
    receipt: string
  }
  ratings: {
    variant: string
    player_id: string
    name: string
    rating: number
    deviation: number
    volatility: number
    matches: number
  }
  /** How many rated matches two players have had on a day (UTC). */
  rated_pairs: { day: string; pair: string; matches: number }
}

/** These grow for good, so a start must not read them. */
export const GROWING_TABLES = ['matches', 'ratings', 'rated_pairs']
