import { gesturesOf, pick, type Gesture } from '@rpsls/rules'
import type { BotFactory } from '../contestant.ts'
import { bestReplies, payoff, type Tally } from '../payoff.ts'
import { rarest } from './avoiders.ts'

/**
 * Recalls what followed the opponent's last `order` gestures. Each memory fades as a power of its
 * age, and recall is noisy, as in models of human memory.
 */
export function fadingMemory(order: number, fading: number, noise: number): BotFactory {
  return ({ variant, random }) => {
    const seen: Gesture[] = []
    const rounds = new Map<string, number[]>()
    const roundsOf = (gesture: Gesture) => {
      const run = [...seen.slice(-order), gesture].join()
      return rounds.get(run) ?? rounds.set(run, []).get(run) ?? []
    }
    const recall = (gesture: Gesture) =>
      Math.log(roundsOf(gesture).reduce((sum, at) => sum + (seen.length - at) ** -fading, 0.01)) +
      noise * (random() - random())
    return {
      choose: () => pick(random, bestReplies(variant, [[best(gesturesOf(variant), recall), 1]])),
      observe(_mine, theirs) {
        roundsOf(theirs).push(seen.length)
        seen.push(theirs)
      },
    }
  }
}

/** Answers what followed the latest of the longest stretches, up to `longest`, like the present. */
export function matcher(longest: number, looksAt: 'theirs' | 'both'): BotFactory {
  return ({ variant, random }) => {
    const sequels = new Map<string, Gesture>()
    let endings: string[] = []
    return {
      choose() {
        const expected = endings.map((ending) => sequels.get(ending)).findLast(Boolean)
        return pick(random, bestReplies(variant, expected ? [[expected, 1]] : []))
      },
      observe(mine, theirs) {
        for (const ending of endings) sequels.set(ending, theirs)
        const round = looksAt === 'both' ? `${mine}-${theirs}` : theirs
        endings = ['', ...endings].slice(0, longest).map((ending) => `${ending} ${round}`)
      },
    }
  }
}

/** Predicts the opponent from both players' last `lags` gestures, and learns from its mistakes. */
export function perceptron(lags: number): BotFactory {
  return ({ variant, random }) => {
    const weights = new Map<string, number>()
    let recent: Gesture[] = []
    const inputs = (next: Gesture) => recent.map((gesture, at) => `${at} ${gesture} ${next}`)
    const score = (next: Gesture) =>
      inputs(next).reduce((sum, it) => sum + (weights.get(it) ?? 0), 0)
    const nudge = (next: Gesture, by: number) => {
      for (const input of inputs(next)) weights.set(input, (weights.get(input) ?? 0) + by)
    }
    return {
      choose: () => pick(random, bestReplies(variant, [[best(gesturesOf(variant), score), 1]])),
      observe(mine, theirs) {
        nudge(best(gesturesOf(variant), score), -1)
        nudge(theirs, 1)
        recent = [mine, theirs, ...recent].slice(0, 2 * lags)
      },
    }
  }
}

/** Learns what each gesture has paid after each round, and for a share of its throws explores. */
export function reinforced(exploring: number): BotFactory {
  return ({ variant, random }) => {
    const tables = new Map<string, Tally>()
    let worth: Tally = new Map()
    const gestures = gesturesOf(variant)
    return {
      choose: () =>
        random() < exploring ? pick(random, gestures) : best(gestures, (it) => worth.get(it) ?? 0),
      observe(mine, theirs) {
        worth.set(mine, 0.7 * (worth.get(mine) ?? 0) + 0.3 * payoff(variant, mine, theirs))
        worth = tables.get(`${mine} ${theirs}`) ?? (new Map() as Tally)
        tables.set(`${mine} ${theirs}`, worth)
      },
    }
  }
}

/** Expects the opponent's rarest gesture, since it is "due". */
export const gambler: BotFactory = ({ variant, random }) => {
  const seen: Gesture[] = []
  const due = () => rarest(gesturesOf(variant), seen).map((it): [Gesture, number] => [it, 1])
  return {
    choose: () => pick(random, bestReplies(variant, due())),
    observe: (_mine, theirs) => void seen.push(theirs),
  }
}

export function best<Choice>(choices: readonly Choice[], worthOf: (one: Choice) => number): Choice {
  const worths = choices.map(worthOf)
  return choices[worths.indexOf(Math.max(...worths))] as Choice
}
