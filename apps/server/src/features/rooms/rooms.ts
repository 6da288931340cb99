import { createBot } from '@rpsls/bots'
import { newRoomCode, refuse, type CloseReason, type Refusal, type Reply } from '@rpsls/protocol'
import { BotMemory, IN_USE, roomKind, type Room, type RoomAction, type RoomPlan } from '@rpsls/room'
import type { Round } from '@rpsls/rules'
import { LRUCache } from 'lru-cache'
import { Runner } from '../../engine/runner.ts'
import type { Backend } from '../../ports/backend.ts'
import type { Context } from '../../ports/context.ts'
import { CountMap } from '../../ports/counts.ts'
import type { Store } from '../../ports/store.ts'
import type { Limits } from '../limits/limits.ts'

const BOTS_REMEMBERED = 2000
/** Others may take the place that an eviction has made. */
const EVICTIONS_AT_MOST = 25

export type RoomRunner = Runner<Room, RoomAction, Round, CloseReason>

/** Opens rooms within the limits on them. All else that happens to a room goes to its runner. */
export class Rooms {
  readonly runner: RoomRunner
  readonly #store: Store
  readonly #context: Context
  readonly #limits: Limits
  /** Rooms that this node is about to add, by index. */
  readonly #opening = new CountMap()

  constructor(backend: Backend, context: Context, limits: Limits) {
    const bots = new BotMemory(context.random, createBot, new LRUCache({ max: BOTS_REMEMBERED }))
    this.runner = new Runner(roomKind(bots), backend, context)
    this.#store = backend.store
    this.#context = context
    this.#limits = limits
  }

  count(): Promise<number> {
    return this.#store.count(this.runner.dueIndex)
  }

  /** Opens a room under a code that is free. */
  async invite(plan: Omit<RoomPlan, 'code'>): Promise<Reply & { code: string }> {
    const code = newRoomCode(this.#context.random)
    const reply = await this.open({ ...plan, code })
    return reply.ok || reply.error.code !== 'stale' ? { ...reply, code } : this.invite(plan)
  }

  /** At a limit, the oldest room that nobody attends makes way. A code that is taken is `stale`. */
  async open(plan: RoomPlan): Promise<Reply> {
    const { runner } = this
    const { rooms, roomsPerPlayer } = this.#limits
    const own = plan.kind === 'invite' && runner.keyOf(`opened:${plan.seats[0]?.player.id ?? ''}`)
    const counted = own ? [own, runner.dueIndex] : [runner.dueIndex]
    const [ownAhead, allAhead] = [
      own ? this.#opening.of(own) : 0,
      this.#opening.of(runner.dueIndex),
    ]
    for (const index of counted) this.#opening.add(index, 1)
    try {
      if (own && !(await this.#makeOwnWay(own, roomsPerPlayer - ownAhead))) {
        return tooManyOfPlayer(roomsPerPlayer)
      }
      if (!(await this.#makeWay(runner.dueIndex, rooms - allAhead, runner.keyOf('unattended')))) {
        return tooManyRooms(rooms)
      }
      return await runner.act(plan.code, { name: 'create', plan })
    } finally {
      for (const index of counted) this.#opening.add(index, -1)
    }
  }

  /** A room looks attended to the index until it is read, if its player's node died under them. */
  async #makeOwnWay(own: string, limit: number): Promise<boolean> {
    if (await this.#makeWay(own, limit, own)) return true
    const held = await this.#store.range(own, IN_USE, this.#limits.roomsPerPlayer)
    await Promise.all(held.map(({ key }) => this.runner.read(this.runner.idOf(key))))
    return this.#makeWay(own, limit, own)
  }

  /** Evicts until an index holds fewer than `limit`, and says whether it does. */
  async #makeWay(index: string, limit: number, evictable: string): Promise<boolean> {
    for (
      let evicted = 0;
      limit < Infinity && (await this.#store.count(index)) >= limit;
      evicted++
    ) {
      const [oldest] = await this.#store.range(evictable, IN_USE - 1, 1)
      if (!oldest || evicted === EVICTIONS_AT_MOST) return false
      await this.runner.act(this.runner.idOf(oldest.key), { name: 'evict' })
    }
    return true
  }
}

function tooManyOfPlayer(limit: number): Refusal {
  const message = `You have ${limit} open rooms, which is the limit. Finish a match first.`
  return refuse('rate_limited', { message, detail: 'rooms_of_player', limit })
}

function tooManyRooms(limit: number): Refusal {
  const message = `The server is at its limit of ${limit} rooms. Try again later.`
  return refuse('server_full', { message, detail: 'rooms', limit })
}
