import type { OpenGame } from '@rpsls/protocol'
import { otherSeat, phaseOf, type Seat } from '@rpsls/rules'
import { hasBegun } from './invite.ts'
import { GUEST_SEAT, isOnline, isRunning, seatOf, shownSettingsOf, type Room } from './room.ts'

/** The ids of the people who have this room among their games. */
export function playersOf(room: Room): string[] {
  if (room.kind === 'party' || (room.match && !isRunning(room))) return []
  const [host, guest] = room.seats
  const other = guest?.player ?? (room.against?.declined ? null : room.against)
  return [host?.player, other].flatMap((player) => (player?.bot === null ? player.id : []))
}

/** A room as one of `playersOf` it sees it in their list. */
export function openGameOf(room: Room, playerId: string, now: number): OpenGame {
  const { code, match, settings } = room
  const seat = seatOf(room, playerId) ?? GUEST_SEAT
  const other = otherSeat(seat)
  const kept = room.against && { id: room.against.id, name: room.against.name, bot: null }
  const status = statusOf(room, seat)
  return {
    code,
    kind: 'room',
    opponent: room.seats[other]?.player ?? kept,
    stake: shownSettingsOf(room).stake,
    score: match ? [match.score[seat], match.score[other]] : [0, 0],
    yourTurn: status === 'invited' || (status !== 'declined' && isAwaited(room, seat)),
    status,
    isHost: room.kind === 'invite' && seat === 0,
    turnDays: settings.turnDays ?? null,
    leftMs: match?.deadline ? Math.max(match.deadline - now, 0) : null,
  }
}

function statusOf(room: Room, seat: Seat): OpenGame['status'] {
  if (hasBegun(room)) return 'playing'
  if (!room.seats[seat]) return 'invited'
  return room.against?.declined ? 'declined' : 'waiting'
}

function isAwaited({ match, seats }: Room, seat: Seat): boolean {
  if (!match) return isOnline(seats[otherSeat(seat)])
  return (phaseOf(match) === 'commit' ? match.commitments : match.openings)[seat] === null
}
