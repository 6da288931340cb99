import type { Standing } from '@rpsls/protocol'
import { drawn, opponentIn, type Game } from '../party.ts'
import { ranked, WAITING, type Format } from './format.ts'

/** Bounds the stored game. At a match every ten seconds it is nearly three hours. */
const MATCH_LIMIT = 1000

/** The winner stays on. Each match is a stage of its own. */
export const hill: Format = {
  draw(game) {
    const { pairings, line, players } = game
    const [holder, challenger] = line
    if (!holder || !challenger || isOn(game) || pairings.length === MATCH_LIMIT) return game
    return {
      ...game,
      players: [...new Set([...players, holder, challenger])],
      pairings: [...pairings, drawn(pairings.length + 1, [holder, challenger])],
    }
  },

  isOver: (game) => game.pairings.length === MATCH_LIMIT && !isOn(game),

  /** Whoever has missed two turns running leaves the line, so that nobody waits for them again. */
  decided(game, pairing) {
    const { stage, winner, absent } = pairing
    const hasGone = (id: string) =>
      game.pairings
        .findLast((each) => each.stage < stage && each.players.includes(id))
        ?.absent.includes(id)
    const gone = absent.filter((id) => game.line.includes(id) && hasGone(id))
    const loser = opponentIn(pairing, winner)
    const staying = game.line.filter((id) => !gone.includes(id))
    const line = [...staying.filter((id) => id !== loser), ...staying.filter((id) => id === loser)]
    return { ...game, line, resting: [...game.resting, ...gone] }
  },

  standings({ players, pairings, line, ending }) {
    const runs = new Map<string | null, number>()
    let run = 0
    for (const [at, { winner }] of pairings.entries()) {
      run = winner === pairings[at - 1]?.winner ? run + 1 : 1
      if (winner) runs.set(winner, Math.max(run, runs.get(winner) ?? 0))
    }
    const inLine = new Set(line)
    const table = new Map<string, Standing>()
    for (const id of [...players, ...line]) {
      const status = inLine.has(id) || ending ? 'in' : 'waiting'
      table.set(id, { ...WAITING, status, points: runs.get(id) ?? 0 })
    }
    return runs.size > 0 ? ranked(table) : table
  },
}

/** Puts a member at the back of the line, or takes them out of it. */
export function withPlaceInLine(game: Game, playerId: string, want: boolean): Game {
  if (game.line.includes(playerId) === want) return game
  const without = (ids: string[]) => ids.filter((id) => id !== playerId)
  if (!want) return { ...game, line: without(game.line), resting: [...game.resting, playerId] }
  const departed = game.departed.filter(({ id }) => id !== playerId)
  return { ...game, line: [...game.line, playerId], resting: without(game.resting), departed }
}

function isOn({ pairings }: Game): boolean {
  return pairings.at(-1)?.winner === null
}
