import type { Forecaster } from './forecaster.ts'
import { blend, softmax, type Vector } from './vector.ts'

const PERSON_IN_POOL = 0.4
const POOL_RATE = 0.02
/** Keeps one forecaster's certainty from drowning the rest of the pool. */
const FLOOR = 0.01

/** Before any evidence, the chance that the opponent is a person. */
const PERSON = 0.98
/** The share of belief that goes back each round to where it began. */
const RELAPSE = 0.001

/**
 * The last word on what the opponent will play. It starts by believing the forecaster that knows
 * people, and moves by Bayes' rule to a jury, or to a pool of all the forecasters, as they do better.
 */
export class Council implements Forecaster {
  readonly #members: Forecaster[]
  /** How much each member counts in the pool, which multiplies their forecasts. */
  #powers: number[]
  #logs: Vector[] = []
  /** The forecasts that it chooses among: for people, the pool's, then each jury's. */
  #views: Vector[] = []
  readonly #firstBeliefs: number[]
  #beliefs: number[]

  constructor(forPeople: Forecaster, forPrograms: Forecaster, juries: Forecaster[]) {
    const others = [forPrograms, ...juries]
    this.#members = [forPeople, ...others]
    const shares = (first: number) => [first, ...others.map(() => (1 - first) / others.length)]
    this.#powers = shares(PERSON_IN_POOL)
    this.#beliefs = this.#firstBeliefs = shares(PERSON)
  }

  forecast(): Vector {
    const views = (this.#views = this.#members.map((member) => member.forecast()))
    this.#logs = views.map((view) => view.map((chance) => Math.log(chance + FLOOR)))
    // The mixer for programs is too rash to be believed alone, so the pool speaks in its place.
    views[1] = softmax(blend(this.#logs, this.#powers))
    return blend(views, this.#beliefs)
  }

  learn(theirs: number): void {
    const pool = this.#views[1] ?? []
    this.#powers = this.#logs.map((logs, at) => {
      const expected = logs.reduce((sum, log, gesture) => sum + log * (pool[gesture] ?? 0), 0)
      return (this.#powers[at] ?? 0) + POOL_RATE * ((logs[theirs] ?? 0) - expected)
    })
    const fits = this.#views.map((view, at) => (this.#beliefs[at] ?? 0) * (view[theirs] ?? 0))
    const total = fits.reduce((sum, fit) => sum + fit)
    this.#beliefs = fits.map(
      (fit, at) => ((1 - RELAPSE) * fit) / total + RELAPSE * (this.#firstBeliefs[at] ?? 0),
    )
    for (const member of this.#members) member.learn(theirs)
  }
}
