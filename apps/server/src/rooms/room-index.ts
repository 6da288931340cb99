import { isOnline, isRunning, nextDeadline, type Room } from '@rpsls/room'

/** The player who made the room, until its match has been played to the end. */
export function openerOf(room: Room): string | null {
  const isOpen = room.kind === 'invite' && (room.match === null || isRunning(room))
  return (isOpen && room.seats[0]?.player.id) || null
}

export function isOnShow(room: Room): boolean {
  return room.settings.listed && isRunning(room)
}

export function isUnattended(room: Room): boolean {
  return room.kind === 'invite' && room.match === null && !room.seats.some(isOnline)
}

/** Stored rooms in memory, with the lookups that must not visit every one. */
export class RoomIndex {
  readonly #rooms = new Map<string, Room>()
  readonly #listed = new Map<string, Room>()
  /** In the order that they were left. */
  readonly #unattended = new Map<string, Room>()
  readonly #codesByOpener = new Map<string, Set<string>>()

  get size(): number {
    return this.#rooms.size
  }

  get(code: string): Room | null {
    return this.#rooms.get(code) ?? null
  }

  all(): Iterable<Room> {
    return this.#rooms.values()
  }

  listed(): Room[] {
    return [...this.#listed.values()]
  }

  unattended(): Iterable<Room> {
    return this.#unattended.values()
  }

  openedBy(playerId: string): ReadonlySet<string> {
    return this.#codesByOpener.get(playerId) ?? new Set()
  }

  // A scan, not a heap: deadlines move with every move and seldom come due, and a scan is cheap.
  deadlines(now: number): { due: string[]; next: number | null } {
    const due = []
    let next = Infinity
    for (const room of this.#rooms.values()) {
      const deadline = nextDeadline(room) ?? Infinity
      if (deadline <= now) due.push(room.code)
      else next = Math.min(next, deadline)
    }
    return { due, next: next === Infinity ? null : next }
  }

  /** Null removes the room. */
  set(code: string, room: Room | null): void {
    const before = this.get(code)
    setOrDelete(this.#rooms, code, room)
    setOrDelete(this.#listed, code, room && isOnShow(room) ? room : null)
    setOrDelete(this.#unattended, code, room && isUnattended(room) ? room : null)

    const [was, is] = [before && openerOf(before), room && openerOf(room)]
    if (was === is) return
    if (is)
      this.#codesByOpener.set(is, (this.#codesByOpener.get(is) ?? new Set<string>()).add(code))
    if (was) this.#codesByOpener.get(was)?.delete(code)
    if (was && this.openedBy(was).size === 0) this.#codesByOpener.delete(was)
  }
}

function setOrDelete(rooms: Map<string, Room>, code: string, room: Room | null): void {
  if (room) rooms.set(code, room)
  else rooms.delete(code)
}
