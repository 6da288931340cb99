import { gesturesOf, pick } from '@rpsls/rules'
import type { BotFactory } from '../contestant.ts'
import { payoff } from '../payoff.ts'
import { best } from './learners.ts'

// These choose among other bots, all of which see every round.

/** Changes style every so many rounds. */
export function switcher(styles: BotFactory[], rounds: number): BotFactory {
  return (options) => {
    const bots = styles.map((create) => create(options))
    let current = pick(options.random, bots)
    let played = 0
    return {
      choose: () => current.choose(),
      observe(mine, theirs) {
        for (const bot of bots) bot.observe(mine, theirs)
        if (++played % rounds === 0) current = pick(options.random, bots)
      },
    }
  }
}

/** Follows the style that would have scored best over the last so many rounds. */
export function bestOfLate(styles: BotFactory[], rounds: number): BotFactory {
  return (options) => {
    const advisers = styles.map((create) => {
      const bot = create(options)
      return { bot, advice: bot.choose(), gains: [] as number[] }
    })
    return {
      choose: () => best(advisers, ({ gains }) => gains.reduce((sum, it) => sum + it, 0)).advice,
      observe(mine, theirs) {
        for (const adviser of advisers) {
          const { bot, advice, gains } = adviser
          if (gains.push(payoff(options.variant, advice, theirs)) > rounds) gains.shift()
          bot.observe(mine, theirs)
          adviser.advice = bot.choose()
        }
      },
    }
  }
}

/** Plays at random for as long as it is further behind than it can bear. */
export function cautious(style: BotFactory, bearable: number): BotFactory {
  return (options) => {
    const { variant, random } = options
    const bot = style(options)
    let net = 0
    return {
      choose: () => (net < -bearable ? pick(random, gesturesOf(variant)) : bot.choose()),
      observe(mine, theirs) {
        net += payoff(variant, mine, theirs)
        bot.observe(mine, theirs)
      },
    }
  }
}
