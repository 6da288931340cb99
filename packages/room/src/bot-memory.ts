import type { Bot, BotOptions } from '@rpsls/bots'
import { isGesture, otherSeat, type Gesture, type Random, type Round } from '@rpsls/rules'
import { BOT_SEAT, botLevelOf, isRunning, type Room } from './room.ts'

/** Such as `createBot`. It is handed in, so that a page need not load the bots it does not play. */
export type BotMaker = (options: Required<BotOptions>) => Bot

interface Mind {
  match: string
  bot: Bot
  roundsSeen: number
}

/** A map by room code, which may forget entries. */
interface Minds {
  get(code: string): Mind | undefined
  set(code: string, mind: Mind): unknown
  delete(code: string): unknown
}

/** What the bots have learnt, by room. It is only a cache: `learn` rebuilds it from the rounds. */
export class BotMemory {
  readonly #minds: Minds
  readonly #random: Random
  readonly #makeBot: BotMaker

  constructor(random: Random, makeBot: BotMaker, minds: Minds = new Map<string, Mind>()) {
    this.#random = random
    this.#minds = minds
    this.#makeBot = makeBot
  }

  /** False if the room's bot must `learn` before the room is stepped. */
  knows(room: Room): boolean {
    const level = botLevelOf(room)
    // The random bot learns nothing, so it has nothing to catch up on.
    if (level === null || level === 'random' || !isRunning(room)) return true
    return (this.#mindOf(room)?.roundsSeen ?? 0) === (room.match?.last?.number ?? 0)
  }

  learn(room: Room, rounds: Round[]): void {
    const mind = this.#newMind(room)
    for (const round of rounds) observe(mind, room, round)
    this.#minds.set(room.code, mind)
  }

  choose(room: Room): Gesture {
    const mind = this.#mindOf(room) ?? this.#newMind(room)
    if (room.match?.last) observe(mind, room, room.match.last)
    this.#minds.set(room.code, mind)
    return mind.bot.choose()
  }

  forget(code: string): void {
    this.#minds.delete(code)
  }

  #mindOf(room: Room): Mind | undefined {
    const mind = this.#minds.get(room.code)
    return mind?.match === room.match?.id ? mind : undefined
  }

  #newMind(room: Room): Mind {
    const level = botLevelOf(room) ?? 'random'
    const bot = this.#makeBot({ level, variant: room.settings.variant, random: this.#random })
    return { match: room.match?.id ?? '', bot, roundsSeen: 0 }
  }
}

function observe(mind: Mind, { settings }: Room, round: Round): void {
  if (round.number <= mind.roundsSeen) return
  mind.roundsSeen = round.number
  const mine = round.moves[BOT_SEAT].gesture ?? ''
  const theirs = round.moves[otherSeat(BOT_SEAT)].gesture ?? ''
  if (isGesture(settings.variant, mine) && isGesture(settings.variant, theirs)) {
    mind.bot.observe(mine, theirs)
  }
}
