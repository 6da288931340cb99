import type { OpenThrow, PartyDoor, PartyView, Standing } from '@rpsls/protocol'
import { WAITING } from './formats/format.ts'
import { FORMATS } from './formats/index.ts'
import { isLive, memberOf, runningGame, type Party, type Throwdown } from './party.ts'
import { publicPairing } from './record.ts'
import { isAway } from './roster.ts'

// Fields are named one by one, so that no secret slips into a view.

export function partyViewOf(party: Party, now: number, online: ReadonlySet<string>): PartyView {
  const { game, members, past, settings } = party
  const standings = game && FORMATS[settings.format].standings(game)
  const standingOf = (id: string) => publicStanding(standings?.get(id))
  const throwdown = runningGame(party)?.throwdown
  const sealed = throwdown?.moves.filter(({ commitment }) => commitment !== null).length ?? 0
  return {
    ...sharedViewOf(party, now),
    players: members.map((member) => {
      const { id, name, crowns, program } = member
      const away = !online.has(id) && isAway(member, now)
      return {
        id,
        name,
        online: online.has(id),
        away,
        crowns,
        ...(program && { program }),
        ...standingOf(id),
      }
    }),
    departed: game?.departed.map(({ id, name }) => ({ id, name, ...standingOf(id) })) ?? [],
    pairings:
      game?.pairings.map((each) => ({
        ...publicPairing(each),
        room: each.isOpen ? each.room : null,
      })) ?? [],
    spotlight: game?.pairings.find(isLive)?.room ?? null,
    line: game?.line ?? [],
    throw: throwdown ? { ...openThrowOf(throwdown), sealed } : null,
    winner: game?.ending ? (past[0]?.winner ?? null) : null,
    past,
  }
}

export function doorOf(party: Party, playerId: string, now: number): PartyDoor {
  const { host, settings, members } = party
  const players = members.filter((member) => !isAway(member, now)).length
  return { host, settings, players, isMember: memberOf(party, playerId) !== undefined }
}

export function sharedViewOf(party: Party, now: number) {
  const { code, version, host, settings, game, stakeRemoved } = party
  return {
    code,
    version,
    now,
    host,
    settings,
    phase: game?.ending ? 'over' : game ? 'playing' : 'lobby',
    game: game?.id ?? null,
    stages: (game && FORMATS[settings.format].stages?.(game.players.length)) ?? null,
    lastThrow: game?.throwdown?.last ?? null,
    endedBy: game?.ending?.by ?? null,
    ...(stakeRemoved && { stakeRemoved }),
  } as const
}

function publicStanding({ status, place, points, tieBreaks }: Standing = WAITING): Standing {
  return { status, place, points, tieBreaks }
}

export function openThrowOf({ round, phase, deadline, seal }: Throwdown): OpenThrow {
  return { round, phase, deadline, seal }
}
