import type { Game } from './game.ts'
import { GUESSES } from './panel.ts'
import { blend, softmax, type Vector } from './vector.ts'

/** High enough to play the best answer nearly always, and to share play between equal ones. */
const GREED = 150

/** By how many wins a second guess must lead before it is followed. */
const HANDICAP = 24

const SHORT_DECAY = 0.9
const LONG_DECAY = 0.995
const TRUST_IN_RECORDS = 0.5

/** The answer to a forecast, its second guesses, and the record of each. */
export class Plans {
  readonly #game: Game
  readonly #plans = Array.from({ length: GUESSES }, () => ({
    mix: [] as Vector,
    shortRecord: 0,
    longRecord: 0,
  }))

  constructor(game: Game) {
    this.#game = game
  }

  /** The mix of gestures to play: mostly that of the plan with the best record. */
  draw(forecast: Vector): Vector {
    let mix = forecast
    const standings = this.#plans.map((plan, guess) => {
      plan.mix = mix = softmax(this.#game.gainsAgainst(mix), GREED)
      return plan.shortRecord + plan.longRecord - (guess > 0 ? HANDICAP : 0)
    })
    return blend(
      this.#plans.map((plan) => plan.mix),
      softmax(standings, TRUST_IN_RECORDS),
    )
  }

  score(theirs: number): void {
    for (const plan of this.#plans) {
      const earnings = this.#game.earnings(plan.mix, theirs)
      plan.shortRecord = plan.shortRecord * SHORT_DECAY + earnings
      plan.longRecord = plan.longRecord * LONG_DECAY + earnings
    }
  }
}
