import type { Room } from '@rpsls/room'
import type { Thing } from '../ports/store.ts'

/** A room of the first stored format as a thing. It is due at once, and its tick indexes it. */
export function thingOfRoom(room: Room): [key: string, thing: Thing] {
  const logLength = room.match?.last?.number ?? 0
  const thing = { state: room, indexes: { 'room:due': 0 }, logLength, outages: 0, lostMs: 0 }
  return [`room:${room.code}`, thing]
}
