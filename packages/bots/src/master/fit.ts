import type { Gesture, Variant } from '@rpsls/rules'
import { Game } from './game.ts'
import { FOR_PEOPLE } from './master.ts'
import { Mixer } from './mixer.ts'
import { Panel } from './panel.ts'

/** The rounds that one person played against a bot. */
export type Recording = { person: Gesture; bot: Gesture }[]

const PASSES = 6
const FIRST_STEP = 0.0015
/** Most matches are short, so their rounds count double. */
const EARLY_ROUNDS = 40

/**
 * Finds the weights, in hundredths, that are the best to start from. It lets a mixer learn through
 * each recording as it would in play, and moves the start the way that the mixer kept being pushed.
 */
export function fitPriors(variant: Variant, recordings: Recording[]): number[] {
  const game = new Game(variant)
  let priors: number[] = []
  for (let pass = 0; pass < PASSES; pass++) {
    const step = FIRST_STEP * (1 - pass / PASSES)
    for (const recording of recordings) {
      const push = pushOn(priors, game, recording)
      priors = push.map((amount, at) => (priors[at] ?? 0) + step * amount)
    }
  }
  return priors.map((prior) => Math.round(100 * prior) || 0)
}

function pushOn(priors: number[], game: Game, recording: Recording): number[] {
  const panel = new Panel(game)
  const mixer = new Mixer(game, panel.forecasts, priors, FOR_PEOPLE)
  const push = new Float64Array((2 * panel.forecasts.length) / game.size)
  const total = Array.from(push)
  recording.forEach(({ person, bot }, round) => {
    const theirs = game.gestures.indexOf(person)
    const weight = round < EARLY_ROUNDS ? 2 : 1
    mixer.forecast()
    mixer.learn(theirs, push)
    for (let at = 0; at < total.length; at++) {
      total[at] = (total[at] ?? 0) + weight * (push[at] ?? 0)
    }
    panel.observe(game.gestures.indexOf(bot), theirs)
  })
  return total
}
