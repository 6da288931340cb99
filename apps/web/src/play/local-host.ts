import { uniform } from '@rpsls/bots'
import { systemClock } from '@rpsls/protocol'
import { LocalHost, type BotMaker } from '@rpsls/room'
import { secureRandom, type BotLevel } from '@rpsls/rules'

let makeAnyBot: BotMaker | undefined

/** Only `random` comes with the page. False if another's code did not arrive. */
export async function loadBot(level: BotLevel): Promise<boolean> {
  if (level === 'random') return true
  makeAnyBot ??= (await import('./all-bots.ts').catch(() => null))?.createBot
  return makeAnyBot !== undefined
}

/** A room's host in this page. Call `loadBot` before asking it for a bot. */
export function localHost(): LocalHost {
  return new LocalHost(systemClock, secureRandom, (options) => {
    if (options.level === 'random') return uniform(options.variant, options.random)
    if (!makeAnyBot) throw new Error(`The ${options.level} bot is not loaded.`)
    return makeAnyBot(options)
  })
}
