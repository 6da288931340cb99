import type { Game } from './game.ts'
import { MINE, THEIRS, type Side } from './history.ts'
import type { Predictor } from './predictor.ts'
import { NONE } from './trail.ts'

// These learn nothing, so with weights fitted to people they work from the second round on.

const CONFIDENCE = 0.5

/** Always expects the same. Seen from it, a jury's tally is one of the opponent's gestures. */
export const landmark: Predictor = (_, forecast) => void (forecast[0] = CONFIDENCE)

/** Expects a recent gesture again. */
export function echo(side: Side, ago: number): Predictor {
  return (history, forecast) => {
    const gesture = history.at(side, ago)
    if (gesture !== NONE) forecast[gesture] = CONFIDENCE
  }
}

/** Expects a side's last gesture again, but only after the opponent won (1), drew or lost (-1). */
export function echoAfter(game: Game, side: Side, outcome: number): Predictor {
  const repeat = echo(side, 0)
  return (history, forecast) => {
    if (game.payoff(history.at(THEIRS, 0), history.at(MINE, 0)) === outcome) {
      repeat(history, forecast)
    }
  }
}
