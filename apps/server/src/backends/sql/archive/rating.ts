import rate from 'glicko2-lite'

export interface Rating {
  rating: number
  deviation: number
  volatility: number
}

export interface Game {
  opponent: Rating
  /** 1 for a win, 0.5 for no winner, 0 for a loss. */
  score: number
}

export const FIRST_RATING: Rating = { rating: 1500, deviation: 350, volatility: 0.06 }

/** A rating this sure has settled. An index holds the same number, so another needs a migration. */
export const SETTLED_DEVIATION = 180
const MATCHES_FORESEEN = 20

/** How fast volatility may change: the value in Glickman's worked example. */
const TAU = 0.5

/** A player's Glicko-2 rating after one rating period. */
export function ratingAfter(player: Rating, games: Game[]): Rating {
  // The library types an opponent's third field as a volatility, but reads it as the score.
  const opponents = games.map(({ opponent, score }): [number, number, number] => [
    opponent.rating,
    opponent.deviation,
    score,
  ])
  const next = rate(player.rating, player.deviation, player.volatility, opponents, { tau: TAU })
  return { rating: next.rating, deviation: next.rd, volatility: next.vol }
}

/** How many more matches a rating needs, if they are against equals and are won and lost in turn. */
export function matchesToSettle(player: Rating): number {
  let matches = 0
  for (
    let own = player;
    own.deviation > SETTLED_DEVIATION && matches < MATCHES_FORESEEN;
    matches++
  ) {
    own = ratingAfter(own, [{ opponent: own, score: matches % 2 }])
  }
  return matches
}
