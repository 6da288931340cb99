import type { Standing } from '@rpsls/protocol'
import { WAITING, type Format } from './format.ts'

/** It has no pairings. `throws.ts` plays it. Whoever is picked is first, even as the loser. */
export const throwdown: Format = {
  draw: (game) => game,

  isOver: (game) => Boolean(game.throwdown?.picked),

  standings({ players, throwdown }) {
    const standingOf = (id: string): Standing => {
      const place = throwdown?.places[id] ?? null
      return { ...WAITING, status: place === null || place === 1 ? 'in' : 'out', place }
    }
    return new Map(players.map((id) => [id, standingOf(id)]))
  },
}
