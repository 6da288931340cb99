import { pick, type Gesture, type Random, type Variant } from '@rpsls/rules'
import type { Bot } from '../bot.ts'
import { Bankroll } from './bankroll.ts'
import { Council } from './council.ts'
import { Game } from './game.ts'
import { Jury, type Procedure } from './jury.ts'
import { Mixer, type Temperament } from './mixer.ts'
import { Panel } from './panel.ts'
import { Plans } from './plans.ts'
import { PRIORS } from './priors.ts'
import type { Vector } from './vector.ts'

/** People are noisy and much alike: start from what is known of them, and stay near it. */
export const FOR_PEOPLE: Temperament = { rate: 0.008, loyalty: 0.7 }
/** Programs are exact and could be anything: start from nothing, and learn fast. */
const FOR_PROGRAMS: Temperament = { rate: 0.05, loyalty: 0.03 }

const JURIES: Procedure[] = [
  // For a lasting habit, and for one that comes in spells.
  { by: 'grade', pardon: 0.001 },
  { by: 'streak', pardon: 0.003 },
]

export interface Master extends Bot {
  /** The chance of each gesture being chosen next. It follows from the history alone. */
  odds(): Map<Gesture, number>
}

/** Predictors forecast, the council weighs them, plans answer, and the bankroll limits the risk. */
export function master(variant: Variant, random: Random, priors = PRIORS): Master {
  const game = new Game(variant)
  const panel = new Panel(game)
  const weights = priors.map((hundredths) => hundredths / 100)
  const council = new Council(
    new Mixer(game, panel.forecasts, weights, FOR_PEOPLE),
    new Mixer(game, panel.forecasts, [], FOR_PROGRAMS),
    JURIES.map((procedure) => new Jury(game, panel.testimony, procedure)),
  )
  const plans = new Plans(game)
  const bankroll = new Bankroll()

  function nextMix(): Vector {
    const { stake } = bankroll
    const planned = plans.draw(council.forecast())
    return planned.map((share) => stake * share + (1 - stake) / game.size)
  }

  let mix = nextMix()
  return {
    odds: () => new Map(game.gestures.map((gesture, at) => [gesture, mix[at] ?? 0])),
    choose() {
      const drawn = random()
      let passed = 0
      const gesture = game.gestures.find((_, at) => drawn < (passed += mix[at] ?? 0))
      // Rounding can leave a sliver at the top. `pick` also refuses a broken generator.
      return drawn >= 0 && gesture ? gesture : pick(() => drawn, game.gestures)
    },
    observe(myGesture, theirGesture) {
      const theirs = game.gestures.indexOf(theirGesture)
      bankroll.settle(game.earnings(mix, theirs))
      plans.score(theirs)
      council.learn(theirs)
      panel.observe(game.gestures.indexOf(myGesture), theirs)
      mix = nextMix()
    },
  }
}
