import type { CloseReason } from '@rpsls/protocol'
import type { Change, Room } from '@rpsls/room'
import type { Round } from '@rpsls/rules'
import type { Ticket } from '../lobby/queue.ts'
import type { FinishedMatch } from './finished-match.ts'

/** The store can't take the request. Nothing was changed, unless it was only Redis's reply that was lost. */
export class StoreUnavailable extends Error {}

/** The store takes no new room, but those that it has play on. */
export class StoreFull extends StoreUnavailable {}

export interface Announcement {
  room: Room
  closed: CloseReason | null
}

export interface RoomCaps {
  rooms: number
  /** Rooms that one player has made and not yet played to the end. */
  roomsPerPlayer: number
}

export type Creation =
  'created' | 'code_taken' | 'ticket_gone' | 'too_many_rooms' | 'too_many_of_player'

/**
 * Where live rooms are kept. Store, then tell: nothing that a method returns or announces can be
 * undone by a crash. Any method may throw `StoreUnavailable`, or reject with it.
 */
export interface RoomStore {
  /** False from the start, and after any failed write, until `recover` succeeds. */
  readonly isHealthy: boolean

  /**
   * At a cap, the oldest unattended room that never started is closed to make way. The tickets
   * leave the queue in the same step, and the queue tells their holders.
   */
  create(room: Room, caps: RoomCaps, tickets: Ticket[]): Promise<Creation>

  /** Steps the room's latest state. The step may run more than once. Null if there is no room. */
  update(code: string, step: (room: Room) => Change): Promise<Change | null>

  /** Takes writes again if it can. Each room is put through `step` before its next deadline applies. */
  recover(step: (room: Room) => Change): Promise<void>

  read(code: string): Promise<Room | null>

  /** The room with its match's latest rounds, oldest first, as they stood at one moment. */
  history(code: string, limit: number): Promise<{ room: Room; rounds: Round[] } | null>

  /** Once this resolves, no change of the room's view is missed. One listener a room. */
  subscribe(code: string, listener: (announcement: Announcement) => void): Promise<void>
  unsubscribe(code: string): void

  /** The rooms whose deadline has come, and the earliest deadline among the others. */
  deadlines(now: number): Promise<{ due: string[]; next: number | null }>

  /** Listed rooms with a running match: at least the `limit` most watched, people before bots. */
  listed(limit: number): Promise<Room[]>

  count(): Promise<number>

  /** Finishes the writes that are waiting, and takes no more. */
  close(): Promise<void>
}

/** Matches that have ended and are not yet archived. Each is put here by the write that ends it. */
export interface Outbox {
  oldest(limit: number): Promise<FinishedMatch[]>
  find(matchId: string): Promise<FinishedMatch | null>
  remove(matchIds: string[]): Promise<void>
}
