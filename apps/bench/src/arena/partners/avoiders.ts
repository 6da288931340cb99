import { gesturesOf, pick, type Gesture, type Random } from '@rpsls/rules'
import type { BotFactory } from '../contestant.ts'

// These give themselves away by what they will not play.

/** Avoids its own gesture of so many rounds ago, but for a share of slips. */
export function neverRepeats(ago = 1, slips = 0): BotFactory {
  return ({ variant, random }) => {
    const own: Gesture[] = []
    const allowed = () => gesturesOf(variant).filter((gesture) => gesture !== own.at(-ago))
    return {
      choose: () => pick(random, random() < slips ? gesturesOf(variant) : allowed()),
      observe: (mine) => void own.push(mine),
    }
  }
}

/** Keeps its own counts level: for a share of its throws, plays what it has lately played least. */
export function leveller(share: number, memory = Infinity): BotFactory {
  return ({ variant, random }) => {
    const own: Gesture[] = []
    return {
      choose: () =>
        pick(random, random() < share ? rarest(gesturesOf(variant), own) : gesturesOf(variant)),
      observe(mine) {
        if (own.push(mine) > memory) own.shift()
      },
    }
  }
}

export function rarest(gestures: readonly Gesture[], thrown: Gesture[]): Gesture[] {
  const counts = gestures.map((gesture) => thrown.reduce((sum, it) => sum + +(it === gesture), 0))
  return gestures.filter((_, at) => counts[at] === Math.min(...counts))
}

/** One De Bruijn sequence after another: each holds every run of that length exactly once. */
export function deBruijn(length: number): BotFactory {
  return ({ variant, random }) => {
    let coming: Gesture[] = []
    const next = () =>
      (coming = coming.length > 0 ? coming : tour(gesturesOf(variant), length, random))
    return { choose: () => next().at(-1) as Gesture, observe: () => void next().pop() }
  }
}

/** A random walk that uses each run once, by Hierholzer's algorithm. */
function tour(gestures: readonly Gesture[], length: number, random: Random): Gesture[] {
  const used = new Set<string>()
  const path = Array.from({ length: length - 1 }, () => pick(random, gestures))
  const walk: Gesture[] = []
  while (path.length >= length - 1) {
    const runTo = (gesture: Gesture) => [...path.slice(1 - length), gesture].join()
    const open = gestures.filter((gesture) => !used.has(runTo(gesture)))
    if (open.length === 0) walk.push(path.pop() as Gesture)
    else {
      const gesture = pick(random, open)
      used.add(runTo(gesture))
      path.push(gesture)
    }
  }
  return walk.slice(0, -1)
}
