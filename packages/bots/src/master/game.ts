import { beats, gesturesOf, type Gesture, type Variant } from '@rpsls/rules'
import type { Vector } from './vector.ts'

/** A variant as numbers. Everything that the master knows about the rules comes from here. */
export class Game {
  /** A ring in which each beats those just before it, so "one step on" means the same anywhere. */
  readonly gestures: readonly Gesture[]
  readonly size: number
  readonly #payoffs: Float64Array

  constructor(variant: Variant) {
    const ring = ringOf(variant)
    this.gestures = ring
    this.size = ring.length
    this.#payoffs = Float64Array.from(
      ring.flatMap((mine) =>
        ring.map((theirs) => +beats(variant, mine, theirs) - +beats(variant, theirs, mine)),
      ),
    )
  }

  /** 1 for a win, 0 for a draw, -1 for a loss. */
  payoff(mine: number, theirs: number): number {
    return this.#payoffs[mine * this.size + theirs] ?? 0
  }

  /** What a mix of gestures earns, on average, against one gesture. */
  earnings(mix: Vector, theirs: number): number {
    let sum = 0
    for (let mine = 0; mine < this.size; mine++) sum += (mix[mine] ?? 0) * this.payoff(mine, theirs)
    return sum
  }

  /** What each gesture would earn against a mix of gestures: one step of second-guessing. */
  gainsAgainst(mix: ArrayLike<number>, gains: Vector = []): Vector {
    const { size } = this
    let gain = 0
    for (let theirs = 1; theirs < size; theirs++)
      gain += this.payoff(0, theirs) * (mix[theirs] ?? 0)
    gains[0] = gain
    // A step round the ring changes only three results: against itself, the last, and the one opposite.
    for (let mine = 1; mine < size; mine++) {
      const opposite = this.steps((size + 1) >> 1, mine)
      gain += (mix[mine] ?? 0) + (mix[mine - 1] ?? 0) - 2 * (mix[opposite] ?? 0)
      gains[mine] = gain
    }
    return gains
  }

  /** How far round the ring it is from one gesture to another. */
  steps(from: number, to: number): number {
    // With no branch, which the processor would miss half the time.
    return to - from + (((to - from) >> 31) & this.size)
  }

  vector(valueOf: (gesture: number) => number): Vector {
    return this.gestures.map((_, gesture) => valueOf(gesture))
  }
}

/** Of the gestures that beat one, its successor is the one that beats none of the others. */
function ringOf(variant: Variant): Gesture[] {
  const gestures = gesturesOf(variant)
  const ring = gestures.slice(0, 1)
  for (const last of ring) {
    const victors = gestures.filter((gesture) => beats(variant, gesture, last))
    const next = victors.find((one) => !victors.some((other) => beats(variant, one, other)))
    if (next && !ring.includes(next)) ring.push(next)
  }
  return ring
}
