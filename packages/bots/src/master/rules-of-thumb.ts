import type { Game } from './game.ts'
import { MINE, THEIRS } from './history.ts'
import type { Predictor } from './predictor.ts'
import { softmax } from './vector.ts'

/** How fast it learns which of the rules the opponent has. */
const RATE = 2
/** The share of the opponent's gestures that no rule need explain. */
const NOISE = 0.1

/**
 * Models a program that follows whichever rule of thumb has done best against us in the last so
 * many rounds. A rule is a constant, or a step from our last gesture, its own, or our commonest.
 */
export function bestRuleOfThumb(game: Game, rounds: number): Predictor {
  const { size } = game
  const rules = 4 * size
  const counts = game.vector(() => 0)
  const zeros = () => Array<number>(rules).fill(0)
  /** Each rule's score, plus the liking that the opponent has shown for it. */
  const standings = zeros()
  const advice = zeros()
  /** What each rule won in each round that still counts. */
  const gains = new Int8Array(rounds * rules)
  let shares = zeros()
  let round = 0
  let commonest = 0

  return (history, forecast) => {
    const [mine, theirs] = [history.at(MINE, 0), history.at(THEIRS, 0)]
    if ((counts[mine] = (counts[mine] ?? 0) + 1) > (counts[commonest] ?? 0)) commonest = mine
    const origins = [0, mine, theirs, commonest]
    const oldest = (round++ % rounds) * rules
    let explained = 0
    for (let rule = 0; rule < rules; rule++)
      explained += (shares[rule] ?? 0) * +(advice[rule] === theirs)

    for (let rule = 0; rule < rules; rule++) {
      const advised = advice[rule] ?? 0
      const gain = game.payoff(advised, mine)
      const liking =
        ((shares[rule] ?? 0) * (+(advised === theirs) - explained)) / (explained + NOISE)
      standings[rule] = (standings[rule] ?? 0) + gain - (gains[oldest + rule] ?? 0) + RATE * liking
      gains[oldest + rule] = gain
      advice[rule] = ((origins[Math.floor(rule / size)] ?? 0) + rule) % size
    }
    shares = softmax(standings)
    advice.forEach(
      (gesture, rule) => (forecast[gesture] = (forecast[gesture] ?? 0) + (shares[rule] ?? 0)),
    )
  }
}
