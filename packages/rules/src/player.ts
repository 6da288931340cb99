export const BOT_LEVELS = ['random', 'novice', 'master'] as const
export type BotLevel = (typeof BOT_LEVELS)[number]

export interface Player {
  id: string
  name: string
  /** A `BotLevel`, or a level that only a newer server knows; null for a person. */
  bot: string | null
  /** Set if the player has said that it is someone's program, and no person. */
  program?: boolean
}
