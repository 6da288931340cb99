import {
  BOT_LEVELS,
  gesturesOf,
  isCharacter,
  secureRandom,
  VARIANTS,
  type BotLevel,
  type Character,
  type Random,
  type Variant,
} from '@rpsls/rules'
import type { Bot, Strategy } from './bot.ts'
import { character } from './cast/character.ts'
import { master } from './master/master.ts'
import { novice } from './novice.ts'
import { uniform } from './uniform.ts'

const STRATEGIES: Record<Exclude<BotLevel, Character>, Strategy> = {
  random: uniform,
  novice,
  master,
}

export interface BotOptions {
  level: BotLevel
  /** `rpsls` by default. */
  variant?: Variant
  /** Secure by default. */
  random?: Random
}

/** Checks its arguments, since plain JavaScript calls it and a typo would else play on unnoticed. */
export function createBot(options: BotOptions): Bot {
  const { level, variant = 'rpsls', random = secureRandom } = { ...options }
  expectOneOf('level', level, BOT_LEVELS)
  expectOneOf('variant', variant, VARIANTS)
  if (typeof random !== 'function') {
    throw new TypeError('random must be a function that returns a number in [0, 1)')
  }

  const gestures = gesturesOf(variant)
  const bot = isCharacter(level)
    ? character(level, variant, random)
    : STRATEGIES[level](variant, random)
  return {
    choose: () => bot.choose(),
    observe(mine, theirs) {
      expectOneOf('mine', mine, gestures)
      expectOneOf('theirs', theirs, gestures)
      bot.observe(mine, theirs)
    },
  }
}

function expectOneOf(name: string, value: string, choices: readonly string[]): void {
  if (!choices.includes(value)) throw new RangeError(`${name} must be one of ${choices.join(', ')}`)
}
