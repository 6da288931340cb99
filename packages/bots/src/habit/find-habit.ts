import {
  gesturesOf,
  isGesture,
  otherSeat,
  type Gesture,
  type Round,
  type Seat,
  type Variant,
} from '@rpsls/rules'
import type { Exchange } from '../exchange.ts'
import { logTails } from './binomial.ts'
import { gesturesFitting, patternsOf, type Pattern } from './pattern.ts'

export interface Habit {
  pattern: Pattern
  /** The player followed the pattern `times` times, of the `outOf` rounds where it applied. */
  times: number
  outOf: number
  /** The share of those rounds in which a random player would have, from 0 to 1. */
  chance: number
  /** For a loop, gestures that the player threw in a row and that show it. Else none. */
  example: Gesture[]
}

const FEWEST_ROUNDS = 5
const LONGEST_EXAMPLE = 6

/** The most that a random player may be told of a habit. Under one in ten, with room to spare. */
const FALSE_ALARMS = 0.08

/** Whether enough rounds were played out for a reading to be worth offering. */
export function isLongEnoughToRead(variant: Variant, rounds: readonly Round[]): boolean {
  return exchangesOf(variant, rounds, 0).size >= FEWEST_ROUNDS
}

/**
 * The strongest habit of the player in a seat, or null if luck could well explain them all.
 * Rounds with a miss or a cheat are left out.
 */
export function findHabit(variant: Variant, rounds: readonly Round[], seat: Seat): Habit | null {
  const exchanges = exchangesOf(variant, rounds, seat)
  const candidates = patternsOf(variant).map((pattern) => {
    const habit = tally(variant, pattern, exchanges)
    const tails = habit.outOf > 0 ? logTails(habit.outOf, habit.chance) : [0]
    return { habit, tails, luck: tails[habit.times] ?? 0 }
  })
  const strongest = candidates.reduce((best, next) => (next.luck < best.luck ? next : best))

  // Among dozens of patterns, one will look strong by luck. So add up, over all of them, the
  // chance of looking as strong as this (Bonferroni's bound, for counts).
  const luckOfAny = candidates.reduce(
    (sum, { tails }) => sum + Math.exp(tails.find((tail) => tail <= strongest.luck) ?? -Infinity),
    0,
  )
  if (luckOfAny > FALSE_ALARMS) return null
  const { habit } = strongest
  if (habit.pattern.kind !== 'loop') return habit
  return { ...habit, example: exampleOf(habit.pattern.roundsBack, exchanges) }
}

/** The start of the longest stretch that kept to a loop. One gesture over and over shows no loop. */
function exampleOf(roundsBack: number, exchanges: Map<number, Exchange>): Gesture[] {
  let [best, stretch]: [Gesture[], Gesture[]] = [[], []]
  const worth = (run: Gesture[]) => run.length - (new Set(run).size > 1 ? 0 : exchanges.size)
  for (const [number, { own }] of exchanges) {
    if (!exchanges.has(number - 1)) stretch = []
    const isKept = stretch.at(-roundsBack) === own
    stretch = [...(isKept ? stretch : stretch.slice(1 - roundsBack)), own]
    if (isKept && (best.length === 0 || worth(stretch) > worth(best))) best = stretch
  }
  return best.slice(0, Math.min(2 * roundsBack, LONGEST_EXAMPLE))
}

/** By round number, so that a gap is not taken for two rounds running. */
function exchangesOf(variant: Variant, rounds: readonly Round[], seat: Seat) {
  const exchanges = new Map<number, Exchange>()
  for (const { number, moves } of rounds) {
    const [own, theirs] = [moves[seat].gesture ?? '', moves[otherSeat(seat)].gesture ?? '']
    if (isGesture(variant, own) && isGesture(variant, theirs)) {
      exchanges.set(number, { own, theirs })
    }
  }
  return exchanges
}

function tally(variant: Variant, pattern: Pattern, exchanges: Map<number, Exchange>): Habit {
  const habit = { pattern, times: 0, outOf: 0, chance: 0, example: [] }
  for (const [number, { own }] of exchanges) {
    const fitting = gesturesFitting(variant, pattern, (back) => exchanges.get(number - back))
    if (fitting.length === 0) continue
    habit.outOf += 1
    habit.times += Number(fitting.includes(own))
    habit.chance = fitting.length / gesturesOf(variant).length
  }
  return habit
}
