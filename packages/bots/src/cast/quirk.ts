import { beats, gesturesOf, type Gesture, type Variant } from '@rpsls/rules'
import { outcomeOf, type Exchange } from '../exchange.ts'

/** A bot's habit, with its details filled in. */
export type Quirk =
  | { kind: 'favourite'; gesture: Gesture }
  /** Throws what you threw so many rounds ago. */
  | { kind: 'copy'; ago: number }
  | { kind: 'loop'; gestures: Gesture[] }
  /** Keeps its gesture until it loses. Then it steals the one that beat it, or beats that. */
  | { kind: 'grudge'; revenge: 'steal' | 'beat' }
  /** Beats what it expects: that you repeat yourself, or that you counter its last gesture. */
  | { kind: 'guess'; expects: 'repeat' | 'counter' }
  /** Beats what you have thrown most, in so many rounds or, with null, in the whole match. */
  | { kind: 'count'; memory: number | null }
  /** Has a gesture for each way that the last round can have gone for it. */
  | { kind: 'moods'; win: Gesture; loss: Gesture; draw: Gesture }

/** The gestures that would keep to the habit: all of them, until it has something to go on. */
export function urgesOf(variant: Variant, quirk: Quirk, past: Exchange[]): readonly Gesture[] {
  const gestures = gesturesOf(variant)
  const beating = (...victims: Gesture[]) =>
    gestures.filter((gesture) => victims.every((victim) => beats(variant, gesture, victim)))
  const only = (gesture: Gesture | undefined) => (gesture ? [gesture] : gestures)

  if (quirk.kind === 'favourite') return [quirk.gesture]
  if (quirk.kind === 'loop') return only(quirk.gestures[past.length % quirk.gestures.length])
  const last = past.at(-1)
  if (!last) return gestures
  switch (quirk.kind) {
    case 'copy':
      return only(past.at(-quirk.ago)?.theirs)
    case 'grudge':
      if (outcomeOf(variant, last) !== 'loss') return [last.own]
      return quirk.revenge === 'steal' ? [last.theirs] : beating(last.theirs)
    case 'guess':
      return quirk.expects === 'repeat' ? beating(last.theirs) : beating(...beating(last.own))
    case 'count':
      return beating(mostThrown(past.slice(-(quirk.memory ?? past.length))) ?? last.theirs)
    case 'moods':
      return [quirk[outcomeOf(variant, last)]]
  }
}

/** Of the opponent's gestures. A tie goes to the one thrown last. */
function mostThrown(past: Exchange[]): Gesture | undefined {
  const counts = new Map<Gesture | undefined, number>()
  let most: Gesture | undefined
  for (const { theirs } of past) {
    const count = (counts.get(theirs) ?? 0) + 1
    counts.set(theirs, count)
    if (count >= (counts.get(most) ?? 0)) most = theirs
  }
  return most
}

/** Every order of so many different gestures. */
export function ordersOf(gestures: readonly Gesture[], length: number): Gesture[][] {
  if (length === 0) return [[]]
  return ordersOf(gestures, length - 1).flatMap((order) =>
    gestures.filter((gesture) => !order.includes(gesture)).map((gesture) => [...order, gesture]),
  )
}
