import { createBot } from '@rpsls/bots'
import {
  newRoomCode,
  refuse,
  type Censor,
  type CloseReason,
  type Refusal,
  type Reply,
} from '@rpsls/protocol'
import {
  BotMemory,
  IN_USE,
  roomKind,
  seatOf,
  type Room,
  type RoomAction,
  type RoomPlan,
} from '@rpsls/room'
import type { Round } from '@rpsls/rules'
import { LRUCache } from 'lru-cache'
import { Runner } from '../../engine/runner.ts'
import type { Backend } from '../../ports/backend.ts'
import type { Context } from '../../ports/context.ts'
import { CountMap } from '../../ports/counts.ts'
import type { Store } from '../../ports/store.ts'
import type { Limits } from '../limits/limits.ts'
import { makeWay } from '../limits/make-way.ts'

const BOTS_REMEMBERED = 2000

export type RoomRunner = Runner<Room, RoomAction, Round, CloseReason>

/** Opens rooms within the limits on them. All else that happens to a room goes to its runner. */
export class Rooms {
  readonly runner: RoomRunner
  readonly #store: Store
  readonly #context: Context
  readonly #limits: Limits
  /** Rooms that this node is about to add, by index. */
  readonly #opening = new CountMap()

  constructor(backend: Backend, context: Context, limits: Limits, censor: Censor) {
    const bots = new BotMemory(context.random, createBot, new LRUCache({ max: BOTS_REMEMBERED }))
    this.runner = new Runner(roomKind(bots, censor), backend, context)
    this.#store = backend.store
    this.#context = context
    this.#limits = limits
  }

  count(): Promise<number> {
    return this.#store.count(this.runner.dueIndex)
  }

  async hasSeat(code: string, playerId: string): Promise<boolean> {
    const room = await this.runner.read(code)
    return room !== null && seatOf(room.state, playerId) !== null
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
      const all = { index: runner.dueIndex, evictable: runner.keyOf('unattended') }
      const fits = await makeWay(runner, this.#store, { ...all, limit: rooms - allAhead })
      if (!fits) return tooManyRooms(rooms)
      return await runner.act(plan.code, { name: 'create', plan })
    } finally {
      for (const index of counted) this.#opening.add(index, -1)
    }
  }

  /** A room looks attended to the index until it is read, if its player's node died under them. */
  async #makeOwnWay(own: string, limit: number): Promise<boolean> {
    const evict = () => makeWay(this.runner, this.#store, { index: own, limit })
    if (await evict()) return true
    const held = await this.#store.range(own, IN_USE, this.#limits.roomsPerPlayer)
    await Promise.all(held.map(({ key }) => this.runner.read(this.runner.idOf(key))))
    return evict()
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
