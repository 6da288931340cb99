import type { Game } from './game.ts'
import type { Side } from './history.ts'
import type { Predictor } from './predictor.ts'

// Counts show what a player likes. These show what a player who spreads their gestures has left.

/** Expects the gestures that a side has played least. */
export function rarest(game: Game, side: Side): Predictor {
  const counts = game.vector(() => 0)
  return (history, forecast) => {
    const played = history.at(side, 0)
    counts[played] = (counts[played] ?? 0) + 1
    const least = Math.min(...counts)
    share(
      forecast,
      counts.reduce((set, count, at) => (count === least ? set | (1 << at) : set), 0),
    )
  }
}

/**
 * Expects a side to deal its gestures as from a pack of cards, with a pack for each run of `order`
 * gestures of its own. A pack is renewed when it is empty, or when a gesture comes twice.
 */
export function undealt(game: Game, side: Side, order: number): Predictor {
  const all = (1 << game.size) - 1
  const packs = new Uint8Array(game.size ** order).fill(all)
  let run = 0
  return (history, forecast) => {
    const played = history.at(side, 0)
    const [card, pack] = [1 << played, packs[run] ?? all]
    packs[run] = (pack & card ? pack : all) ^ card || all
    run = (run * game.size + played) % packs.length
    share(forecast, packs[run] ?? all)
  }
}

/** Spreads a forecast evenly over a set of gestures, given as bits. */
function share(forecast: Float64Array, set: number): void {
  let members = 0
  for (let at = 0; at < forecast.length; at++) members += (set >> at) & 1
  for (let at = 0; at < forecast.length; at++) forecast[at] = ((set >> at) & 1) / members
}
