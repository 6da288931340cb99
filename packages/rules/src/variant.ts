/** Each variant's gestures in the order a player is offered them, and who beats whom. */
const TABLES = {
  rpsls: {
    gestures: ['rock', 'paper', 'scissors', 'lizard', 'spock'],
    wins: [
      ['rock', 'beats', 'scissors'],
      ['rock', 'crushes', 'lizard'],
      ['paper', 'covers', 'rock'],
      ['paper', 'disproves', 'spock'],
      ['scissors', 'cut', 'paper'],
      ['scissors', 'decapitate', 'lizard'],
      ['lizard', 'poisons', 'spock'],
      ['lizard', 'eats', 'paper'],
      ['spock', 'melts', 'scissors'],
      ['spock', 'vaporizes', 'rock'],
    ],
  },
  classic: {
    gestures: ['rock', 'paper', 'scissors'],
    wins: [
      ['rock', 'destroys', 'scissors'],
      ['scissors', 'cut', 'paper'],
      ['paper', 'covers', 'rock'],
    ],
  },
} as const

export type Variant = keyof typeof TABLES
export type Gesture = (typeof TABLES)[Variant]['gestures'][number]
export type Win = readonly [winner: Gesture, verb: string, loser: Gesture]

type CodeOf<Each> = Each extends Win ? `${Each[0]}_${Each[1]}_${Each[2]}` : never
/** Names a win for whoever words it, such as `paper_covers_rock`. */
export type WinCode = CodeOf<(typeof TABLES)[Variant]['wins'][number]>

export const VARIANTS = Object.keys(TABLES) as readonly Variant[]

export function isVariant(word: string): word is Variant {
  return Object.hasOwn(TABLES, word)
}

export function gesturesOf(variant: Variant): readonly Gesture[] {
  return TABLES[variant].gestures
}

export function winsOf(variant: Variant): readonly Win[] {
  return TABLES[variant].wins
}

export function winCodeOf(win: Win): WinCode {
  return win.join('_') as WinCode
}
