import { beats, type Gesture, type Variant } from '@rpsls/rules'

/** A round from one player's side. */
export interface Exchange {
  own: Gesture
  theirs: Gesture
}

export function outcomeOf(variant: Variant, { own, theirs }: Exchange): 'win' | 'loss' | 'draw' {
  if (own === theirs) return 'draw'
  return beats(variant, own, theirs) ? 'win' : 'loss'
}
