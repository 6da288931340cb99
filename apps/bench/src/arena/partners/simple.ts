import { gesturesOf, pick, type Gesture } from '@rpsls/rules'
import type { BotFactory } from '../contestant.ts'
import { bestReplies } from '../payoff.ts'

/** Repeats a random run of gestures for ever. A run of one is a constant. */
export function cycle(length: number): BotFactory {
  return ({ variant, random }) => {
    const run = Array.from({ length }, () => pick(random, gesturesOf(variant)))
    return {
      choose: () => run[0] as Gesture,
      observe: () => void run.push(run.shift() as Gesture),
    }
  }
}

/** Plays what the opponent just played. */
export const copier: BotFactory = ({ variant, random }) => {
  let last = pick(random, gesturesOf(variant))
  return { choose: () => last, observe: (_mine, theirs) => void (last = theirs) }
}

/** Plays what beats the opponent's last gesture. */
export const beatLast: BotFactory = ({ variant, random }) => {
  let replies = gesturesOf(variant)
  return {
    choose: () => pick(random, replies),
    observe: (_mine, theirs) => void (replies = bestReplies(variant, [[theirs, 1]])),
  }
}

export function constant(gesture: Gesture): BotFactory {
  return () => ({ choose: () => gesture, observe: () => undefined })
}

/** Beats whatever another bot would play in its place. */
export function oneUp(style: BotFactory): BotFactory {
  return (options) => {
    const bot = style(options)
    return {
      choose: () => pick(options.random, bestReplies(options.variant, [[bot.choose(), 1]])),
      observe: (mine, theirs) => bot.observe(mine, theirs),
    }
  }
}
