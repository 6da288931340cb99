import type { Game } from './game.ts'
import type { Side } from './history.ts'
import type { Predictor } from './predictor.ts'
import { NONE } from './trail.ts'

interface Franchise {
  /** Whose gestures the advice is scored against. */
  against: Side
  /** How much of an adviser's record is left after each round. */
  decay: number
  /** A vote weighs the adviser's record to the 4th power, or if sharp the 32nd. A loser has none. */
  isSharp: boolean
}

/**
 * A vote among advisers, weighed by how each has lately done. `advice` is read anew each round:
 * a gesture from each adviser, or `NONE`.
 */
export function vote(game: Game, advice: Int8Array, franchise: Franchise): Predictor {
  const { against, decay, isSharp } = franchise
  const records = new Float32Array(advice.length)
  const advised = new Int8Array(advice.length).fill(NONE)
  // Each has a first cell for `NONE`, so that the loop has no branch for the processor to miss.
  const gains = [0, ...game.vector(() => 0)]
  const weights = gains.slice()

  return (history, forecast) => {
    const played = history.at(against, 0)
    for (let at = 0; at < game.size; at++) {
      gains[at + 1] = game.payoff(at, played)
      weights[at + 1] = 0
    }
    let total = Number.MIN_VALUE
    for (let at = 0; at < records.length; at++) {
      const record =
        (records[at] as number) * decay + (gains[(advised[at] as number) + 1] as number)
      const next = (advised[at] = advice[at] as number)
      records[at] = record
      // Twice the record if it is positive, else zero.
      const ahead = record + Math.abs(record)
      const fourth = ahead * ahead * (ahead * ahead)
      const sixteenth = fourth * fourth * (fourth * fourth)
      const weight = isSharp ? sixteenth * sixteenth : fourth
      total += weight
      weights[next + 1] = (weights[next + 1] as number) + weight
    }
    for (let at = 0; at < game.size; at++) forecast[at] = (weights[at + 1] as number) / total
  }
}
