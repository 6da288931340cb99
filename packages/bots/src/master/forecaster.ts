import type { Vector } from './vector.ts'

/** Makes one forecast out of many. `forecast` and `learn` are called in turn. */
export interface Forecaster {
  /** The chance of each gesture being the opponent's next. */
  forecast(): Vector
  learn(theirs: number): void
}
