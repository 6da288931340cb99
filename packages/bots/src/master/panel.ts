import { counters } from './counters.ts'
import { rarest, undealt } from './due.ts'
import { echo, echoAfter, landmark } from './echo.ts'
import type { Game } from './game.ts'
import { historyMatch } from './history-match.ts'
import { History, MINE, SIDES, THEIRS } from './history.ts'
import type { Testimony } from './jury.ts'
import type { Predictor } from './predictor.ts'
import { bestRuleOfThumb } from './rules-of-thumb.ts'
import { NONE, type Trail } from './trail.ts'
import type { Vector } from './vector.ts'
import { vote } from './vote.ts'

// The priors have two weights for each predictor, in order. After a change here, run `pnpm arena fit`.

/** What the answer to a forecast must stand to gain, for each of the juries' higher grades. */
const FAIRLY_SURE = 0.25
const SURE = 0.6
/** Gains that differ by less than this are equal. */
const ROUNDING = 1e-9

/** A forecast is answered, and then second-guessed once and twice. */
export const GUESSES = 3

/** All the predictors. They model the opponent, and also us as the opponent may see us. */
export class Panel {
  /** Each predictor's forecast, one after another. */
  readonly forecasts: Float64Array
  readonly testimony: Testimony
  readonly #game: Game
  readonly #history = new History()
  readonly #predictors: Predictor[]
  /** Where each predictor in turn writes. */
  readonly #forecast: Float64Array
  readonly #gains: Vector = []
  /** The answers to the forecasts of the first predictors, for the votes to choose among. */
  readonly #advice: Int8Array

  constructor(game: Game) {
    const matchersOn = (trails: readonly Trail[]) =>
      trails.flatMap((trail) => SIDES.map((side) => historyMatch(side, trail)))
    const counting = counters(game)
    const lasting = [...counting, ...matchersOn(this.#history.trails)]
    const advisers = [...lasting, ...this.#history.recentTrails.flatMap(matchersOn)]
    const advice = new Int8Array(advisers.length * GUESSES)
    const adviceOf = (from: number, to: number) => advice.subarray(from * GUESSES, to * GUESSES)
    const mirror = (end: number, decay: number) =>
      vote(game, adviceOf(counting.length, end), { against: MINE, decay, isSharp: true })

    const predictors = [
      ...advisers,
      ...[0.8, 0.98].map((decay) =>
        vote(game, adviceOf(0, lasting.length), { against: THEIRS, decay, isSharp: false }),
      ),
      // What a program would play that follows whichever history match has done best against us.
      ...[0.7, 0.95, 0.998].map((decay) => mirror(advisers.length, decay)),
      mirror(lasting.length, 0.998),
      ...[10, 50].map((rounds) => bestRuleOfThumb(game, rounds)),
      ...[0, 1, 2, 3, 4].map((order) => undealt(game, THEIRS, order)),
      ...SIDES.flatMap((side) => [rarest(game, side), ...[0, 1, 2].map((ago) => echo(side, ago))]),
      ...[-1, 0, 1].map((outcome) => echoAfter(game, THEIRS, outcome)),
      ...[-1, 1].map((outcome) => echoAfter(game, MINE, outcome)),
      landmark,
    ]

    this.forecasts = new Float64Array(predictors.length * game.size)
    this.testimony = {
      answers: new Int8Array(predictors.length).fill(NONE),
      grades: new Uint8Array(predictors.length),
    }
    this.#game = game
    this.#advice = advice
    this.#predictors = predictors
    this.#forecast = new Float64Array(game.size)
  }

  observe(mine: number, theirs: number): void {
    this.#history.add(mine, theirs)
    this.#predictors.forEach((predict, member) => {
      predict(this.#history, this.#forecast)
      this.#record(member)
    })
  }

  #record(member: number): void {
    const game = this.#game
    const forecast = this.#forecast
    const { size } = game
    const gains = game.gainsAgainst(forecast, this.#gains)
    let answer = NONE
    let gain = ROUNDING
    for (let gesture = 0; gesture < size; gesture++) {
      // With no branch, as in `Game.steps`.
      answer += (gesture - answer) * +((gains[gesture] ?? 0) > gain)
      gain = Math.max(gain, (gains[gesture] ?? 0) + ROUNDING)
      this.forecasts[member * size + gesture] = forecast[gesture] ?? 0
      forecast[gesture] = 0
    }
    this.testimony.answers[member] = answer
    this.testimony.grades[member] = +(gain > FAIRLY_SURE) + +(gain > SURE)
    if (member * GUESSES >= this.#advice.length) return
    for (let guess = 0; guess < GUESSES; guess++) {
      this.#advice[member * GUESSES + guess] = answer
      // The next guess is the gesture that beats this one.
      if (answer !== NONE) answer = game.steps(size - 1, answer)
    }
  }
}
