import type { Pairing, PartyRecord, Throw } from '@rpsls/rules'
import { WAITING } from './formats/format.ts'
import { FORMATS } from './formats/index.ts'
import { namesOf, type Party } from './party.ts'

export function recordOf(party: Party, throws: Throw[]): PartyRecord {
  const { game, settings, past } = party
  if (!game?.ending) throw new Error('This party holds no finished game')
  const standings = FORMATS[settings.format].standings(game)
  const nameOf = namesOf(party)
  const departed = new Set(game.departed.map(({ id }) => id))
  return {
    format: 'rpsls-party-game',
    version: 1,
    id: game.id,
    host: party.host,
    settings,
    startedAt: new Date(game.startedAt).toISOString(),
    // The machine's clock may have been set back in between.
    endedAt: new Date(Math.max(game.ending.at, game.startedAt)).toISOString(),
    players: game.players.map((id) => {
      const { place, points, tieBreaks } = standings.get(id) ?? WAITING
      return { ...nameOf(id), place, points, tieBreaks, left: departed.has(id) }
    }),
    pairings: game.pairings.map(publicPairing),
    throws,
    winner: past[0]?.winner ?? null,
    endedBy: game.ending.by,
  }
}

export function publicPairing({ stage, players, winner, by, match, score }: Pairing): Pairing {
  return { stage, players, winner, by, match, score }
}
