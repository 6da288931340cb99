/** The bots with a habit for a person to find, the easiest first. */
export const CHARACTERS = ['boulder', 'echo', 'wheelie', 'grudge', 'sly', 'hoot'] as const
export type Character = (typeof CHARACTERS)[number]

/** The order in which a player meets them. */
export const CAST = [...CHARACTERS, 'master'] as const

export function isCharacter(level: unknown): level is Character {
  return CHARACTERS.includes(level as Character)
}

export const BOT_LEVELS = ['random', 'novice', 'master', ...CHARACTERS] as const
export type BotLevel = (typeof BOT_LEVELS)[number]

export interface Player {
  id: string
  name: string
  /** A `BotLevel`, or a level that only a newer server knows; null for a person. */
  bot: string | null
  /** Set if the player has said that it is someone's program, and no person. */
  program?: boolean
}
