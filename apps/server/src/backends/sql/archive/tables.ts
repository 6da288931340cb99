import type { Kysely } from 'kysely'

export type Database = Kysely<Tables>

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
    program: number
  }
  /** How many rated matches two players have had on a day (UTC). */
  rated_pairs: { day: string; pair: string; matches: number }
  players: { id: string; name: string; named_at: number }
  /** A row for each person in each match, from their side. */
  results: {
    player_id: string
    ended_at: number
    match_id: string
    opponent_id: string
    stake: string
    own_score: number
    other_score: number
    won: 0 | 1 | null
    rating_change?: number | null
  }
  rivals: {
    player_id: string
    rival_id: string
    wins: number
    losses: number
    draws: number
    played_at: number
    dropped: number
  }
  /** While it has its row, the receipts after that id may be missing from the three tables above. */
  catching_up: { after_id: string }
  party_games: { id: string; ended_at: number; record: string }
  appearances: { record_id: string; player_id: string }
  /** PostgreSQL's driver gives a big integer as text. */
  sanctions: { player_id: string; mark: string; imposed_at: number | string }
  reports: {
    player_id: string
    about: 'name' | 'stake'
    text: string
    reporter_id: string
    path: string
    reported_at: number
  }
  /** From the operator's commands to the servers. `taken_at` is 0 until one has it in hand. */
  orders: { id: string; json: string; placed_at: number; taken_at: number; answer: string | null }
}

/** These grow for good, so a start must not read them. */
export const GROWING_TABLES = [
  'matches',
  'ratings',
  'rated_pairs',
  'players',
  'results',
  'rivals',
  'party_games',
  'appearances',
  'reports',
]
