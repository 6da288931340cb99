import { gesturesOf, pick, type Gesture } from '@rpsls/rules'
import type { BotFactory } from '../contestant.ts'

// These follow rules of chance, and don't try to win.

/** Has odds of its own after each run of `order` rounds: of its gestures, or of `both` players'. */
export function chain(order: number, looksAt: 'own' | 'both' = 'own'): BotFactory {
  return ({ variant, random }) => {
    const bags = new Map<string, Gesture[]>()
    const recent: string[] = []
    return {
      choose() {
        const gestures = gesturesOf(variant)
        const bag = bags.get(recent.join()) ?? [
          ...gestures,
          ...Array<Gesture>(2).fill(pick(random, gestures)),
        ]
        bags.set(recent.join(), bag)
        return pick(random, bag)
      },
      observe(mine, theirs) {
        if (recent.push(looksAt === 'both' ? `${mine} ${theirs}` : mine) > order) recent.shift()
      },
    }
  }
}

/** Numbers the gestures, and plays what a sum comes to, for a share of its throws. */
function reckoner(share: number, sumOf: (own: number[], theirs: number[]) => number): BotFactory {
  return ({ variant, random }) => {
    const gestures = gesturesOf(variant)
    const [own, others]: [number[], number[]] = [[], []]
    return {
      choose: () =>
        (random() < share && gestures[sumOf(own, others) % gestures.length]) ||
        pick(random, gestures),
      observe(mine, theirs) {
        own.push(gestures.indexOf(mine))
        others.push(gestures.indexOf(theirs))
      },
    }
  }
}

/** NaN, for a round that has not been played, leaves the throw to chance. */
const ago = (numbers: number[], rounds: number) => numbers.at(-rounds) ?? NaN

/** Adds up the last round's gestures, and something that changes every so many rounds. */
export const adder = (rounds: number) =>
  reckoner(0.7, (own, theirs) => ago(own, 1) + ago(theirs, 1) + Math.floor(own.length / rounds))

/** Every other throw is random, and the next one is that plus the round's number. */
export const twoStep = reckoner(1, (own) => (own.length % 2 ? ago(own, 1) + own.length : NaN))

/** Half the time, copies what the opponent played so many rounds ago. */
export const lateCopier = (rounds: number) => reckoner(0.5, (_, theirs) => ago(theirs, rounds))

/** Half the time, plays a favourite that changes every so many rounds. */
export const drifter = (rounds: number) => reckoner(0.5, (own) => Math.floor(own.length / rounds))
