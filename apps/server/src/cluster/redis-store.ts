import { afterOutage, GRACE_MS, ROOM_FORMAT, unchanged, type Change, type Room } from '@rpsls/room'
import { ROUND_LIMIT, type Round } from '@rpsls/rules'
import type { Ticket } from '../lobby/queue.ts'
import { finishedMatch } from '../rooms/finished-match.ts'
import { isUnattended, openerOf } from '../rooms/room-index.ts'
import {
  StoreUnavailable,
  type Announcement,
  type Creation,
  type RoomCaps,
  type RoomStore,
} from '../rooms/room-store.ts'
import { outboxWrites } from './redis-outbox.ts'
import type { RedisCommand } from './redis-link.ts'
import { ticketGuard, ticketWrites } from './redis-queue.ts'
import { WRITE_ATTEMPTS, writeIf, type Guard, type Redis } from './redis.ts'
import { indexWrites } from './room-writes.ts'
import { GUARDED_CREATION } from './scripts.ts'

/** Another node may have set a deadline and died, so each looks this often. */
const DEADLINE_POLL_MS = 250
const TICKS_AT_ONCE = 500

interface Stored {
  room: Room
  /** Rises with every write, even one that leaves the view as it was. */
  revision: string
  resumedAt: number
}

/** Rooms in Redis. No node owns one: each reads it, steps it, and writes it back if nobody else has. */
export class RedisStore implements RoomStore {
  readonly #redis: Redis
  #isClosed = false

  constructor(redis: Redis) {
    this.#redis = redis
  }

  get isHealthy(): boolean {
    return this.#redis.heartbeat.isHealthy && !this.#isClosed
  }

  async create(room: Room, caps: RoomCaps, tickets: Ticket[]): Promise<Creation> {
    const { keys } = this.#redis
    const opener = openerOf(room)
    const guards: (Guard & { otherwise: Creation })[] = [
      { ask: ['HGET', keys.room(room.code), 'revision'], is: false, otherwise: 'code_taken' },
      ...tickets.map((each) => ({ ...ticketGuard(keys, each), otherwise: 'ticket_gone' as const })),
    ]
    if (opener && caps.roomsPerPlayer < Infinity) {
      const ask = ['SCARD', keys.openedBy(opener)]
      guards.push({ ask, below: caps.roomsPerPlayer, otherwise: 'too_many_of_player' })
    }
    guards.push({ ask: ['ZCARD', keys.deadlines], below: caps.rooms, otherwise: 'too_many_rooms' })

    for (let attempt = 1; ; attempt++) {
      await this.#confirm()
      const writes = [
        ...this.#roomWrites(null, unchanged(room)),
        ...ticketWrites(keys, tickets, room),
      ]
      const outcome =
        (await writeIf(this.#redis, guards, writes, GUARDED_CREATION))?.otherwise ?? 'created'
      if (!outcome.startsWith('too_many') || attempt === WRITE_ATTEMPTS) return outcome
      if (!(await this.#evict(outcome === 'too_many_of_player' ? opener : null))) return outcome
    }
  }

  async update(code: string, step: (room: Room) => Change): Promise<Change | null> {
    const { keys, heartbeat } = this.#redis
    for (let attempt = 1; attempt <= WRITE_ATTEMPTS; attempt++) {
      const stored = await this.#load(code)
      if (!stored) return null
      await this.#confirm()
      // An outage is applied to each room as it is next touched, so that no node must visit them all.
      const { resumedAt } = heartbeat
      const change = step(
        stored.resumedAt < resumedAt ? afterOutage(stored.room, resumedAt) : stored.room,
      )
      if (change.room === stored.room && !change.closed) return change

      const guard = { ask: ['HGET', keys.room(code), 'revision'], is: stored.revision }
      const writes = [...(await this.#recordWrites(change)), ...this.#roomWrites(stored, change)]
      if (!(await writeIf(this.#redis, [guard], writes))) return change
    }
    throw new StoreUnavailable('The room is changing too fast')
  }

  /** The heartbeat does the recovering. */
  recover(): Promise<void> {
    return this.#confirm()
  }

  async read(code: string): Promise<Room | null> {
    return (await this.#load(code))?.room ?? null
  }

  async history(code: string, limit: number): ReturnType<RoomStore['history']> {
    for (let attempt = 1; attempt <= WRITE_ATTEMPTS; attempt++) {
      const room = await this.read(code)
      if (!room?.match?.last) return room && { room, rounds: [] }
      const last = room.match.last.number
      const rounds = await this.#rounds(room.match.id, Math.max(last - limit, 0), last)
      // If they are gone, a rematch has begun in between.
      if (rounds.length > 0) return { room, rounds }
    }
    throw new StoreUnavailable('The room is changing too fast')
  }

  subscribe(code: string, listener: (announcement: Announcement) => void): Promise<void> {
    const { link, keys } = this.#redis
    return link.subscribe(keys.roomChannel(code), (text) =>
      listener(JSON.parse(text) as Announcement),
    )
  }

  unsubscribe(code: string): void {
    this.#redis.link.unsubscribe(this.#redis.keys.roomChannel(code))
  }

  // Nothing is popped, so a node that dies here loses no deadline.
  async deadlines(now: number): ReturnType<RoomStore['deadlines']> {
    const { link, keys, heartbeat } = this.#redis
    // A tick is also how a room whose deadline is near gets its grace, and its players a new view.
    const horizon = Math.max(now, heartbeat.resumedAt + GRACE_MS - 1)
    const range = ['-inf', horizon, 'BYSCORE', 'LIMIT', 0, TICKS_AT_ONCE]
    const due = await link.send<string[]>('ZRANGE', keys.deadlines, ...range)
    return { due, next: now + DEADLINE_POLL_MS }
  }

  async listed(limit: number): Promise<Room[]> {
    const { link, keys } = this.#redis
    const [watched, others] = await Promise.all([
      link.send<string[]>('ZINTER', 2, keys.listed, keys.census('audiences')),
      link.send<string[]>('ZRANGE', keys.listed, -limit, -1),
    ])
    const codes = new Set([...watched.slice(-limit), ...others])
    const rooms = await Promise.all([...codes].map((code) => this.read(code)))
    return rooms.filter((room) => room !== null)
  }

  count(): Promise<number> {
    return this.#redis.link.send('ZCARD', this.#redis.keys.deadlines)
  }

  close(): Promise<void> {
    this.#isClosed = true
    return Promise.resolve()
  }

  #confirm(): Promise<void> {
    if (this.#isClosed) return Promise.reject(new StoreUnavailable('The store is closed'))
    return this.#redis.heartbeat.confirm()
  }

  async #load(code: string): Promise<Stored | null> {
    const { link, keys } = this.#redis
    const fields = ['room', 'revision', 'resumed']
    const [json, revision, resumed] = await link.send<(string | null)[]>(
      'HMGET',
      keys.room(code),
      ...fields,
    )
    if (!json || !revision) return null
    const room = JSON.parse(json) as Room
    // During an upgrade, the client's next try may reach a node that can read it.
    if ((room.format as number) > ROOM_FORMAT)
      throw new StoreUnavailable('The room is of a newer format')
    return { room, revision, resumedAt: Number(resumed) }
  }

  async #rounds(matchId: string, from: number, to: number): Promise<Round[]> {
    const { link, keys } = this.#redis
    const rounds = await link.send<string[]>('LRANGE', keys.rounds(matchId), from, to - 1)
    return rounds.map((json) => JSON.parse(json) as Round)
  }

  /** Closes the oldest unattended room, of one player or of anyone. False if there is none. */
  async #evict(opener: string | null): Promise<boolean> {
    const { link, keys } = this.#redis
    const [code] = await (opener
      ? link.send<string[]>('ZINTER', 2, keys.unattended, keys.openedBy(opener))
      : link.send<string[]>('ZRANGE', keys.unattended, 0, 0))
    if (!code) return false
    await this.update(code, (room) => ({
      ...unchanged(room),
      closed: isUnattended(room) ? 'expired' : null,
    }))
    return true
  }

  async #recordWrites({ rounds, finished }: Change): Promise<RedisCommand[]> {
    const { keys } = this.#redis
    const writes = rounds.map(({ match, round }) => [
      'RPUSH',
      keys.rounds(match),
      JSON.stringify(round),
    ])
    if (!finished?.match) return writes
    // If a round is added meanwhile, so is a revision, and this write is refused.
    const earlier = await this.#rounds(finished.match.id, 0, ROUND_LIMIT)
    const all = [...earlier, ...rounds.map(({ round }) => round)]
    return [...writes, ...outboxWrites(keys, finishedMatch(finished, all))]
  }

  /** The announcement goes with the write, so a node can't die between the two. */
  #roomWrites(before: Stored | null, { room, closed }: Change): RedisCommand[] {
    const { keys, heartbeat } = this.#redis
    const key = keys.room(room.code)
    const revision = Number(before?.revision ?? 0) + 1
    const resumedAt = Math.max(before?.resumedAt ?? 0, heartbeat.resumedAt)
    const states: [Room | null, Room | null] = [before?.room ?? null, closed ? null : room]
    const json = JSON.stringify(room)
    const announcement = `{"room":${json},"closed":${JSON.stringify(closed)}}`
    const isNews = before && (closed !== null || room.version !== before.room.version)
    return [
      closed
        ? ['DEL', key]
        : ['HSET', key, 'room', json, 'revision', revision, 'resumed', resumedAt],
      ...indexWrites(keys, room.code, states, heartbeat.clock.now()),
      ...(isNews ? [['PUBLISH', keys.roomChannel(room.code), announcement]] : []),
    ]
  }
}
