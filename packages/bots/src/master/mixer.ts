import type { Forecaster } from './forecaster.ts'
import type { Game } from './game.ts'
import { softmax, type Vector } from './vector.ts'

export interface Temperament {
  /** The size of each step of learning. */
  rate: number
  /** How hard the weights are drawn back to where they began. */
  loyalty: number
}

/**
 * Weighs the panel's forecasts into one, and learns the weights as it goes: logistic regression.
 * Each predictor has two weights, of either sign: one for the gestures that it expects, and one
 * for those that beat them. Between them they cover every depth of second-guessing.
 */
export class Mixer implements Forecaster {
  readonly #game: Game
  readonly #forecasts: Float64Array
  readonly #priors: Float32Array
  readonly #weights: Float32Array
  readonly #temperament: Temperament
  #chances: Vector = []

  /** `forecasts` is read anew at each call. A weight with no prior starts from zero. */
  constructor(
    game: Game,
    forecasts: Float64Array,
    priors: readonly number[],
    temperament: Temperament,
  ) {
    this.#game = game
    this.#forecasts = forecasts
    this.#priors = new Float32Array((2 * forecasts.length) / game.size).map(
      (_, at) => priors[at] ?? 0,
    )
    this.#weights = this.#priors.slice()
    this.#temperament = temperament
  }

  forecast(): Vector {
    const forecasts = this.#forecasts
    const weights = this.#weights
    const { size } = this.#game
    const expected: Vector = []
    const beaten: Vector = []
    for (let gesture = 0; gesture < size; gesture++) {
      let first = 0
      let second = 0
      for (let at = 0, cell = gesture; at < weights.length; at += 2, cell += size) {
        const forecast = forecasts[cell] as number
        first += (weights[at] as number) * forecast
        second += (weights[at + 1] as number) * forecast
      }
      expected.push(first)
      beaten.push(second)
    }
    const answers = this.#game.gainsAgainst(beaten)
    return (this.#chances = softmax(expected.map((score, at) => score + (answers[at] ?? 0))))
  }

  /** Which way the round pushed each weight is also written into `push`, if that is given. */
  learn(theirs: number, push?: Float64Array): void {
    const forecasts = this.#forecasts
    const weights = this.#weights
    const priors = this.#priors
    const { rate, loyalty } = this.#temperament
    const errors = this.#chances.map((chance, gesture) => +(gesture === theirs) - chance)
    const victors = this.#game.gainsAgainst(errors)
    for (let at = 0, cell = 0; at < weights.length; at += 2) {
      let first = 0
      let second = 0
      for (let gesture = 0; gesture < errors.length; gesture++) {
        const forecast = forecasts[cell++] as number
        first += (errors[gesture] as number) * forecast
        second -= (victors[gesture] as number) * forecast
      }
      if (push) [push[at], push[at + 1]] = [first, second]
      const one = weights[at] as number
      const other = weights[at + 1] as number
      weights[at] = one + rate * (first + loyalty * ((priors[at] as number) - one))
      weights[at + 1] = other + rate * (second + loyalty * ((priors[at + 1] as number) - other))
    }
  }
}
