import { refuse } from '@rpsls/protocol'
import { SEATS, withSeat, type Player, type Seat } from '@rpsls/rules'
import type { Outcome } from './action.ts'
import { isOnline, seatOf, type Occupant, type Room } from './room.ts'

const GUEST_SEAT = 1

/** Keeps a stored room of bounded size. */
export const CONNECTIONS_PER_SEAT = 20

export function occupant(player: Player, connections: string[] = []): Occupant {
  return { player, connections, wantsRematch: false }
}

export function join(room: Room, player: Player, connection: string): Outcome {
  const seat = seatOf(room, player.id)
  const seated = seat === null ? null : room.seats[seat]
  if (seat === null || !seated) {
    if (!isGuestSeatLoose(room) || isOnline(room.seats[GUEST_SEAT])) return refuse('room_full')
    return { ok: true, room: withOccupant(room, GUEST_SEAT, occupant(player, [connection])) }
  }
  if (seated.connections.includes(connection)) return { ok: true, room }
  if (seated.connections.length >= CONNECTIONS_PER_SEAT) {
    const message = `You have this room open in ${CONNECTIONS_PER_SEAT} places. Close one first.`
    return refuse('rate_limited', { message, detail: 'tabs', limit: CONNECTIONS_PER_SEAT })
  }
  const connections = [...seated.connections, connection]
  return { ok: true, room: withOccupant(room, seat, { ...seated, player, connections }) }
}

export function depart(room: Room, connection: string, forGood: boolean): Room {
  const after = keepConnections(room, (id) => id !== connection)
  const guestLeft = isOnline(room.seats[GUEST_SEAT]) && !isOnline(after.seats[GUEST_SEAT])
  return forGood && guestLeft && isGuestSeatLoose(room)
    ? withOccupant(after, GUEST_SEAT, null)
    : after
}

export function keepConnections(room: Room, isKept: (connection: string) => boolean): Room {
  return SEATS.reduce((current, seat) => {
    const seated = current.seats[seat]
    if (!seated || seated.connections.every(isKept)) return current
    const connections = seated.connections.filter(isKept)
    const wantsRematch = seated.wantsRematch && connections.length > 0
    return withOccupant(current, seat, { ...seated, connections, wantsRematch })
  }, room)
}

export function rename(room: Room, player: Player): Room {
  const seat = seatOf(room, player.id)
  const seated = seat === null ? null : room.seats[seat]
  if (seat === null || !seated || seated.player.name === player.name) return room
  return withOccupant(room, seat, { ...seated, player })
}

export function wantRematch(room: Room, seat: Seat, wantsRematch: boolean): Room {
  const seated = room.seats[seat]
  if (!seated || seated.wantsRematch === wantsRematch) return room
  return withOccupant(room, seat, { ...seated, wantsRematch })
}

function isGuestSeatLoose(room: Room): boolean {
  return room.kind !== 'paired' && room.match === null
}

function withOccupant(room: Room, seat: Seat, seated: Occupant | null): Room {
  return { ...room, seats: withSeat(room.seats, seat, seated) }
}
