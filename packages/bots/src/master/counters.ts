import { contextModel, type Context, type Place } from './context-model.ts'
import type { Game } from './game.ts'
import { MINE, THEIRS } from './history.ts'
import type { Predictor } from './predictor.ts'

const own = (ago: number): Place => [0, ago]
const rival = (ago: number): Place => [1, ago]

/**
 * The situations in which gestures are counted, and the decays at which to count the opponent's and
 * our own. Some of theirs are counted twice, for a lasting habit and a passing one. Programs seldom
 * forget, so some of ours are counted with no decay, to see just what they see.
 */
const COUNTS: [Context, theirs: number[], mine: number[]][] = [
  // Frequency, then what follows a gesture, a round, or two or three gestures.
  [{ given: [] }, [0.98, 0.6], [1, 0.9]],
  [{ given: [own(0)] }, [0.98, 0.6], [1, 0.9]],
  [{ given: [rival(0)] }, [0.98, 0.6], [1]],
  [{ given: [own(0), rival(0)] }, [0.9], [1]],
  [{ given: [own(0), own(1)] }, [0.9], [1, 0.9]],
  [{ given: [own(0), own(1), own(2)] }, [0.9], [1]],
  [{ given: [own(0), rival(0), own(1), rival(1)] }, [0.9], [1]],
  // Transitions: alone, after an outcome, after other transitions, and after both.
  [{ relativeTo: own(0), given: [] }, [0.98, 0.6], [0.98]],
  [{ relativeTo: own(0), given: [rival(0)] }, [0.98, 0.6], [0.98]],
  [{ relativeTo: own(0), given: [own(1)] }, [0.98, 0.6], [0.98]],
  [{ relativeTo: own(0), given: [own(1), own(2)] }, [0.9], []],
  [{ relativeTo: own(0), given: [rival(0), own(1)] }, [0.9], []],
  [{ relativeTo: own(0), given: [rival(0), own(1), rival(1)] }, [0.9], []],
  // Answers to the rival's last gesture, and to one's own last but one.
  [{ relativeTo: rival(0), given: [] }, [0.98, 0.6], [0.98]],
  [{ relativeTo: rival(0), given: [rival(1)] }, [0.98], []],
  [{ relativeTo: own(1), given: [] }, [0.98], []],
]

export function counters(game: Game): Predictor[] {
  return COUNTS.flatMap(([context, theirs, mine]) => [
    ...theirs.map((decay) => contextModel(game, THEIRS, context, decay)),
    ...mine.map((decay) => contextModel(game, MINE, context, decay)),
  ])
}
