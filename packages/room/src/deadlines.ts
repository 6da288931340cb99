import type { CloseReason } from '@rpsls/protocol'
import { DAY_MS, extendClocks, nextClock, turnMsOf } from '@rpsls/rules'
import type { Outage } from './action.ts'
import { hasAssignedSeats, isRunning, type Room } from './room.ts'

const WAITING_MS = DAY_MS
const RESTING_MS = 3_600_000
const RESTING_IN_PARTY_MS = 300_000
const NO_SHOW_MS = 15_000

/** The least that any deadline has left after a restart or an outage. */
export const GRACE_MS = 15_000

/** When the room next needs a tick. */
export function nextDeadline(room: Room): number | null {
  return room.match && isRunning(room) ? nextClock(room.match) : room.closesAt
}

/** When a room that has just changed closes, if nothing else happens. */
export function closingTime(room: Room, now: number): number | null {
  if (room.kind === 'local' || isRunning(room)) return null
  if (room.kind === 'party') {
    if (room.match) return now + RESTING_IN_PARTY_MS
    return room.closesAt ?? now + room.settings.moveSeconds * 1000
  }
  // By turns, the link must still lead to the result when the other player next looks.
  if (room.match) return now + (turnMsOf(room.settings) ?? RESTING_MS)
  return room.kind === 'paired' ? (room.closesAt ?? now + NO_SHOW_MS) : now + WAITING_MS
}

export function closeReason(room: Room): CloseReason {
  return hasAssignedSeats(room) && room.match === null ? 'no_show' : 'expired'
}

/** Gives back the time that an outage took, and leaves every deadline the grace at least. */
export function postponed(room: Room, { lostMs, endedAt }: Outage): Room {
  const earliest = endedAt + (room.settings.turnDays ? DAY_MS : GRACE_MS)
  const match = room.match && extendClocks(room.match, earliest, lostMs)
  const closesAt = room.closesAt === null ? null : Math.max(room.closesAt + lostMs, earliest)
  return { ...room, match, closesAt }
}
