import { unchanged, type Change, type Room } from '@rpsls/room'
import type { Context } from '../context.ts'
import type { MemoryQueue } from '../lobby/memory-queue.ts'
import type { Ticket } from '../lobby/queue.ts'
import { Batch } from './batch.ts'
import { CommitWindow } from './commit-window.ts'
import type { LiveTables } from './live-tables.ts'
import { openerOf, RoomIndex } from './room-index.ts'
import {
  StoreUnavailable,
  type Announcement,
  type Creation,
  type RoomCaps,
  type RoomStore,
} from './room-store.ts'

/**
 * Rooms in memory, written through to SQLite. A change lives in the open batch until it is on
 * disk, so a failed write is undone by dropping the batch.
 */
export class EmbeddedStore implements RoomStore {
  readonly #tables: LiveTables
  readonly #queue: MemoryQueue
  readonly #window: CommitWindow
  readonly #stored = new RoomIndex()
  readonly #listeners = new Map<string, (announcement: Announcement) => void>()
  #batch: Batch | null = null
  #status: 'recovering' | 'healthy' | 'closed' = 'recovering'

  constructor(tables: LiveTables, queue: MemoryQueue, context: Context) {
    this.#tables = tables
    this.#queue = queue
    this.#window = new CommitWindow(context.clock, () => this.#flush())
    for (const room of tables.load()) this.#stored.set(room.code, room)
  }

  get isHealthy(): boolean {
    return this.#status === 'healthy'
  }

  async create(room: Room, caps: RoomCaps, tickets: Ticket[]): Promise<Creation> {
    this.#requireHealth()
    if (!this.#queue.holds(tickets)) return 'ticket_gone'
    if (this.#stored.get(room.code) || this.#batch?.drafts.has(room.code)) return 'code_taken'
    const opener = openerOf(room)
    const isAtOwnCap = opener !== null && this.#roomsOpenedBy(opener) >= caps.roomsPerPlayer
    const isAtCap = this.#stored.size + (this.#batch?.created.length ?? 0) >= caps.rooms
    const evicted = isAtOwnCap || isAtCap ? this.#evictable(isAtOwnCap ? opener : null) : null
    if (!evicted && isAtOwnCap) return 'too_many_of_player'
    if (!evicted && isAtCap) return 'too_many_rooms'

    const batch = this.#openBatch()
    if (evicted) batch.addChange(evicted, { ...unchanged(evicted), closed: 'expired' })
    batch.addRoom(room)
    await this.#queue.take(tickets, room, batch.stored)
    return 'created'
  }

  update(code: string, step: (room: Room) => Change): Promise<Change | null> {
    this.#requireHealth()
    const draft = this.#batch?.drafts.get(code)
    const before = draft?.closed ? null : (draft?.room ?? this.#stored.get(code))
    const change = before && step(before)
    const isChanged = change !== null && (change.room !== before || change.closed !== null)
    if (before && isChanged) this.#openBatch().addChange(before, change)
    // Even an answer that changes nothing must wait, if it rests on a draft that may be dropped.
    const stored = draft || isChanged ? this.#batch?.stored : null
    return stored?.then(() => change) ?? Promise.resolve(change)
  }

  async recover(step: (room: Room) => Change): Promise<void> {
    if (this.#status !== 'recovering') return
    try {
      this.#tables.probe()
    } catch (cause) {
      throw new StoreUnavailable('The disk takes no writes', { cause })
    }
    const batch = new Batch()
    for (const room of this.#stored.all()) {
      const change = step(room)
      if (change.room !== room) batch.addChange(room, change)
    }
    this.#commit(batch)
    await batch.stored
  }

  read(code: string): Promise<Room | null> {
    return Promise.resolve(this.#stored.get(code))
  }

  history(code: string, limit: number): ReturnType<RoomStore['history']> {
    const room = this.#stored.get(code)
    return Promise.resolve(room && { room, rounds: this.#tables.rounds(room, limit) })
  }

  subscribe(code: string, listener: (announcement: Announcement) => void): Promise<void> {
    this.#listeners.set(code, listener)
    return Promise.resolve()
  }

  unsubscribe(code: string): void {
    this.#listeners.delete(code)
  }

  deadlines(now: number): ReturnType<RoomStore['deadlines']> {
    return Promise.resolve(this.#stored.deadlines(now))
  }

  listed(): Promise<Room[]> {
    return Promise.resolve(this.#stored.listed())
  }

  count(): Promise<number> {
    return Promise.resolve(this.#stored.size)
  }

  close(): Promise<void> {
    this.#window.close()
    this.#status = 'closed'
    return Promise.resolve()
  }

  #requireHealth(): void {
    if (!this.isHealthy) throw new StoreUnavailable(`The store is ${this.#status}`)
  }

  #roomsOpenedBy(playerId: string): number {
    const unstored = this.#batch?.created.filter((room) => openerOf(room) === playerId) ?? []
    return this.#stored.openedBy(playerId).size + unstored.length
  }

  #evictable(opener: string | null): Room | null {
    for (const room of this.#stored.unattended()) {
      const isTheirs = opener === null || openerOf(room) === opener
      if (isTheirs && !this.#batch?.drafts.has(room.code)) return room
    }
    return null
  }

  #openBatch(): Batch {
    this.#batch ??= new Batch()
    this.#window.admit(this.#batch.drafts.size)
    return this.#batch
  }

  #flush(): void {
    const batch = this.#batch
    this.#batch = null
    if (batch) this.#commit(batch)
  }

  #commit(batch: Batch): void {
    try {
      this.#tables.write(batch)
    } catch (cause) {
      this.#status = 'recovering'
      batch.fail(new StoreUnavailable('A write failed', { cause }))
      return
    }
    this.#status = 'healthy'
    for (const [code, { room, closed }] of batch.drafts)
      this.#stored.set(code, closed ? null : room)
    batch.succeed()
    for (const draft of batch.drafts.values()) {
      const { before, room, closed } = draft
      if (closed || room.version !== before?.version) this.#listeners.get(room.code)?.(draft)
    }
  }
}
