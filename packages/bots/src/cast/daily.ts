import { gesturesOf, pick, seededRandom, type Gesture, type Random } from '@rpsls/rules'
import type { Exchange } from '../exchange.ts'
import { QUIRKS } from './character.ts'
import { ordersOf, urgesOf, type Quirk } from './quirk.ts'

// Copies of the page that are of different ages must agree on each day, so a test pins the draw.

export const DAILY_ROUNDS = 20
export const DAILY_VARIANT = 'rpsls'

/** The most throws that are made at random, so that no day's habit is lost in its noise. */
const SLIPS = 3
const GESTURES = gesturesOf(DAILY_VARIANT)

const FAMILIES: ((random: Random) => Quirk)[] = [
  ...Object.values(QUIRKS).map((quirksOf) => (random: Random) => pick(random, quirksOf(GESTURES))),
  (random) => ({ kind: 'loop', gestures: pick(random, ordersOf(GESTURES, 4)) }),
  (random) => {
    const [win, loss, draw] = pick(random, ordersOf(GESTURES, 3)) as [Gesture, Gesture, Gesture]
    return { kind: 'moods', win, loss, draw }
  },
]

/** `day` counts from 1 January 1970. Each run of eight days has every family once, shuffled. */
export function dailyQuirk(day: number): Quirk {
  const shuffle = seededRandom(Math.floor(day / FAMILIES.length))
  const order = FAMILIES.map((draw) => ({ draw, place: shuffle() }))
  order.sort((one, other) => one.place - other.place)
  return (order.at(day % FAMILIES.length) as (typeof order)[number]).draw(seededRandom(day))
}

/** Its slips are drawn from the date too, so the same throws give everyone the same match. */
export function dailyGesture(day: number, past: Exchange[]): Gesture {
  const dice = seededRandom(-day)
  const slips = Array.from({ length: SLIPS }, () => Math.floor(dice() * DAILY_ROUNDS))
  const urges = urgesOf(DAILY_VARIANT, dailyQuirk(day), past)
  const random = seededRandom(day * DAILY_ROUNDS + past.length)
  return pick(random, slips.includes(past.length) ? GESTURES : urges)
}
