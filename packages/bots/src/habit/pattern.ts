import { beats, gesturesOf, type Gesture, type Variant } from '@rpsls/rules'
import { outcomeOf, type Exchange } from '../exchange.ts'

/** How the round before went for the player. */
export type Occasion = 'any' | 'win' | 'loss' | 'draw'

/** How a gesture stands to the player's `own` last one, or to the opponent's (`theirs`). */
export type Response =
  'repeat' | 'switch' | 'beat-own' | 'lose-to-own' | 'copy' | 'beat-theirs' | 'lose-to-theirs'

export type Pattern =
  /** Plays one gesture. */
  | { kind: 'favourite'; gesture: Gesture }
  /** Answers the round before in one way. */
  | { kind: 'reaction'; after: Occasion; response: Response }
  /** Follows one gesture of their own with another. */
  | { kind: 'sequence'; after: Gesture; gesture: Gesture }
  /** Plays what they played some rounds before. */
  | { kind: 'loop'; roundsBack: number }

/** The round so many before the one in question; undefined if it was not played out. */
export type LookBack = (rounds: number) => Exchange | undefined

const TO_OWN: Response[] = ['repeat', 'switch', 'beat-own', 'lose-to-own']
const TO_THEIRS: Response[] = ['copy', 'beat-theirs', 'lose-to-theirs']

/** Every pattern that is looked for, the simplest first. Each one more makes all harder to prove. */
export function patternsOf(variant: Variant): Pattern[] {
  const gestures = gesturesOf(variant)
  const reactions = (occasions: Occasion[], responses: Response[]) =>
    occasions.flatMap((after) =>
      responses.map((response): Pattern => ({ kind: 'reaction', after, response })),
    )
  return [
    ...gestures.map((gesture): Pattern => ({ kind: 'favourite', gesture })),
    ...reactions(['any', 'win', 'loss', 'draw'], TO_OWN),
    ...reactions(['any', 'loss'], TO_THEIRS),
    ...gestures.flatMap((after) =>
      gestures.map((gesture): Pattern => ({ kind: 'sequence', after, gesture })),
    ),
    ...[2, 3, 4, 5].map((roundsBack): Pattern => ({ kind: 'loop', roundsBack })),
  ]
}

/** The gestures that would fit a pattern in one round: none, if it does not apply there. */
export function gesturesFitting(variant: Variant, pattern: Pattern, back: LookBack): Gesture[] {
  const last = back(1)
  return gesturesOf(variant).filter((gesture) => {
    switch (pattern.kind) {
      case 'favourite':
        return gesture === pattern.gesture
      case 'sequence':
        return last?.own === pattern.after && gesture === pattern.gesture
      case 'loop':
        return gesture === back(pattern.roundsBack)?.own
      case 'reaction':
        return (
          last !== undefined &&
          (pattern.after === 'any' || pattern.after === outcomeOf(variant, last)) &&
          isResponse(variant, pattern.response, last, gesture)
        )
    }
  })
}

function isResponse(variant: Variant, response: Response, last: Exchange, next: Gesture): boolean {
  switch (response) {
    case 'repeat':
      return next === last.own
    case 'switch':
      return next !== last.own
    case 'beat-own':
      return beats(variant, next, last.own)
    case 'lose-to-own':
      return beats(variant, last.own, next)
    case 'copy':
      return next === last.theirs
    case 'beat-theirs':
      return beats(variant, next, last.theirs)
    case 'lose-to-theirs':
      return beats(variant, last.theirs, next)
  }
}
