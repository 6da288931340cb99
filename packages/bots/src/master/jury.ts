import type { Forecaster } from './forecaster.ts'
import type { Game } from './game.ts'
import { NONE } from './trail.ts'
import type { Vector } from './vector.ts'

/** What each predictor says now. It is read anew each round. */
export interface Testimony {
  /** The gesture that does best against its forecast, or `NONE`. */
  answers: Int8Array
  /** How sure it is, from 0 to `GRADES - 1`. */
  grades: Uint8Array
}

const GRADES = 3

export interface Procedure {
  /** A witness has a tally for each grade, or else for each way that it lately turned out. */
  by: 'grade' | 'streak'
  /** The share of trust that is spread evenly again each round, so that any witness can come back. */
  pardon: number
}

/** Each tally starts as if it had seen this much of everything. */
const DOUBT = 0.6
const FULL = 255

/**
 * Finds the one predictor that explains the opponent, by Bayes' rule. For each it tallies how many
 * steps from its answer the opponent's gesture fell, so a predictor that is always wrong is as good
 * as one that is always right. A mixer spreads its weight thinly, and takes hundreds of rounds to
 * be sure of what this sees in twenty.
 */
export class Jury implements Forecaster {
  readonly #game: Game
  readonly #testimony: Testimony
  readonly #procedure: Procedure
  /** Bytes, each row with its total at the end. */
  readonly #tallies: Uint8Array
  readonly #chances: Float64Array
  readonly #trust: Float32Array
  /** Which of its tallies applies to each witness now. */
  readonly #cases: Uint8Array
  readonly #caseCount: number

  constructor(game: Game, testimony: Testimony, procedure: Procedure) {
    const witnesses = testimony.answers.length
    const isByGrade = procedure.by === 'grade'
    this.#game = game
    this.#testimony = testimony
    this.#procedure = procedure
    this.#chances = new Float64Array(game.size)
    this.#cases = isByGrade ? testimony.grades : new Uint8Array(witnesses)
    this.#caseCount = isByGrade ? GRADES : 2 * game.size
    this.#tallies = new Uint8Array(witnesses * this.#caseCount * (game.size + 1))
    this.#trust = new Float32Array(witnesses).fill(1 / witnesses)
  }

  forecast(): Vector {
    const game = this.#game
    const { answers } = this.#testimony
    const { size } = game
    const tallies = this.#tallies
    const trusts = this.#trust
    const chances = this.#chances.fill(0)
    for (let witness = 0; witness < answers.length; witness++) {
      const answer = answers[witness] as number
      if (answer === NONE) continue
      const row = this.#rowOf(witness)
      const scale = (trusts[witness] as number) / ((tallies[row + size] as number) + DOUBT * size)
      for (let gesture = 0; gesture < size; gesture++) {
        const seen = tallies[row + game.steps(answer, gesture)] as number
        chances[gesture] = (chances[gesture] as number) + scale * seen
      }
    }
    // The doubt, and the trust in witnesses with nothing to say, go evenly to every gesture.
    const rest = chances.reduce((left, chance) => left - chance, 1) / size
    return game.vector((gesture) => (chances[gesture] as number) + rest)
  }

  learn(theirs: number): void {
    const game = this.#game
    const trust = this.#trust
    const cases = this.#cases
    const tallies = this.#tallies
    const { answers } = this.#testimony
    const { by, pardon } = this.#procedure
    let total = 0
    for (let witness = 0; witness < trust.length; witness++) {
      const answer = answers[witness] as number
      let chance = 1 / game.size
      if (answer !== NONE) {
        const row = this.#rowOf(witness)
        const steps = game.steps(answer, theirs)
        chance =
          ((tallies[row + steps] as number) + DOUBT) /
          ((tallies[row + game.size] as number) + DOUBT * game.size)
        this.#count(row, steps)
        if (by === 'streak')
          cases[witness] = 2 * steps + +((cases[witness] as number) >> 1 === steps)
      }
      total += trust[witness] = (trust[witness] as number) * chance
    }
    const kept = (1 - pardon) / total
    for (let witness = 0; witness < trust.length; witness++) {
      trust[witness] = (trust[witness] as number) * kept + pardon / trust.length
    }
  }

  /** A full tally makes room by forgetting a quarter. */
  #count(row: number, steps: number): void {
    const tallies = this.#tallies
    const end = row + this.#game.size
    let total = tallies[end] as number
    if (total === FULL) {
      total = 0
      for (let cell = row; cell < end; cell++)
        total += tallies[cell] = (3 * (tallies[cell] as number)) >> 2
    }
    tallies[row + steps] = (tallies[row + steps] as number) + 1
    tallies[end] = total + 1
  }

  #rowOf(witness: number): number {
    return (witness * this.#caseCount + (this.#cases[witness] as number)) * (this.#game.size + 1)
  }
}
