import type { Game } from './game.ts'
import type { Side } from './history.ts'
import type { Predictor } from './predictor.ts'
import { NONE } from './trail.ts'

/** An earlier gesture: the predicted player's own (0) or their rival's (1), so many rounds ago. */
export type Place = readonly [rival: 0 | 1, ago: number]

export interface Context {
  /** The gestures that make up the situation. */
  given: Place[]
  /**
   * Measures every gesture in steps from this one. Rock then Paper now counts towards Paper then
   * Scissors, so a habit such as win-stay, lose-shift is learnt several times faster.
   */
  relativeTo?: Place
}

/** A situation seen this often earns half of full confidence. */
const DOUBT = 4

/** Counts are kept in fixed point, to halve their memory. This allows a decay of up to 0.99. */
const ONCE = 512
/** With no decay, this allows 4,000 rounds. A count that gets there starts again. */
const ONCE_FOR_GOOD = 16

/** Counts what one side did next in each situation. Each new count fades the older ones. */
export function contextModel(game: Game, side: Side, context: Context, decay: number): Predictor {
  const { size } = game
  const { given, relativeTo } = context
  const counts = new Uint16Array(size ** (given.length + 1))
  const once = decay < 1 ? ONCE : ONCE_FOR_GOOD
  let row = NONE
  let origin = 0

  return (history, forecast) => {
    if (row !== NONE) {
      for (let cell = row; cell < row + size; cell++) counts[cell] = (counts[cell] ?? 0) * decay
      const played = row + game.steps(origin, history.at(side, 0))
      counts[played] = (counts[played] ?? 0) + once
    }

    origin = relativeTo ? history.at(side ^ relativeTo[0], relativeTo[1]) : 0
    if (origin === NONE) return
    let situation = 0
    for (const place of given) {
      const gesture = history.at(side ^ place[0], place[1])
      if (gesture === NONE) return
      situation = situation * size + game.steps(origin, gesture)
    }
    row = situation * size

    let total = DOUBT * once
    for (let step = 0; step < size; step++) total += counts[row + step] ?? 0
    const scale = 1 / total
    for (let gesture = 0; gesture < size; gesture++) {
      forecast[gesture] = scale * (counts[row + game.steps(origin, gesture)] ?? 0)
    }
  }
}
