import { createBot } from '@rpsls/bots'
import { newRoomCode, refuse, type Reply } from '@rpsls/protocol'
import {
  BotMemory,
  createRoom,
  nextDeadline,
  step,
  unchanged,
  type Action,
  type Change,
  type Room,
  type RoomPlan,
  type World,
} from '@rpsls/room'
import { ROUND_LIMIT } from '@rpsls/rules'
import { Alarm } from '../alarm.ts'
import type { Context } from '../context.ts'
import type { Ticket } from '../lobby/queue.ts'
import { StoreFull, StoreUnavailable, type RoomCaps, type RoomStore } from './room-store.ts'

/** How long to wait before trying a store that has failed. */
const STORE_RETRY_MS = 250
/** Deadlines that fall this close together are served in one pass over the rooms. */
const TICK_SPACING_MS = 100
const BOTS_REMEMBERED = 2000

export interface RoomHooks {
  /** False only for a connection that is known to have left its seat in the room. */
  maySit(connection: string, code: string): boolean
  matchEnded(): void
  nobodyCame(room: Room): void
}

/** Steps rooms through the store: for commands, for deadlines, and after an outage. */
export class Rooms {
  readonly #store: RoomStore
  readonly #context: Context
  readonly #caps: RoomCaps
  readonly #hooks: RoomHooks
  readonly #bots: BotMemory
  readonly #alarm: Alarm
  readonly #departures: { code: string; connection: string }[] = []
  #isOutageReported = false

  constructor(store: RoomStore, context: Context, caps: RoomCaps, hooks: RoomHooks) {
    this.#store = store
    this.#context = context
    this.#caps = caps
    this.#hooks = hooks
    this.#bots = new BotMemory(context.random, BOTS_REMEMBERED, createBot)
    this.#alarm = new Alarm(context.clock, () => this.#attend())
  }

  /** Resumes the stored rooms. If the store takes no writes yet, it keeps trying. */
  async start(): Promise<void> {
    this.#alarm.wakeBy(await this.#attend())
  }

  async stop(): Promise<void> {
    await Promise.all([this.#alarm.stop(), this.#store.close()])
  }

  async create(
    plan: Omit<RoomPlan, 'code'>,
    tickets: Ticket[] = [],
  ): Promise<Reply<{ room: Room }>> {
    const room = createRoom({ ...plan, code: newRoomCode(this.#context.random) }, this.#world())
    try {
      const creation = await this.#store.create(room, this.#caps, tickets)
      if (creation === 'created') {
        this.#alarm.wakeBy(nextDeadline(room))
        return { ok: true, room }
      }
      this.#bots.forget(room.code)
      if (creation === 'code_taken') return await this.create(plan, tickets)
      if (creation === 'ticket_gone') return refuse('stale')
      if (creation === 'too_many_rooms') {
        const message = `The server is at its limit of ${this.#caps.rooms} rooms. Try again later.`
        return refuse('server_full', { message })
      }
      const message = `You have ${this.#caps.roomsPerPlayer} open rooms, which is the limit. Finish a match first.`
      return refuse('rate_limited', { message })
    } catch (error) {
      return this.#refuseFor(error)
    }
  }

  async act(code: string, action: Action): Promise<Reply> {
    try {
      const { clock, monitor } = this.#context
      const askedAt = clock.now()
      const bot = { mustLearn: false }
      let change = await this.#store.update(code, (room) => {
        bot.mustLearn = !this.#bots.knows(room)
        return bot.mustLearn ? unchanged(room) : step(room, action, this.#world())
      })
      if (bot.mustLearn) change = await this.#teachAndStep(code, action)
      if (!change) return refuse('room_not_found')
      monitor?.stored(change, clock.now() - askedAt)
      this.#followUp(change)
      return change.refusal ? { ok: false, error: change.refusal } : { ok: true }
    } catch (error) {
      return this.#refuseFor(error)
    }
  }

  /** Nobody is left to ask again if this fails, so it is retried here. */
  async depart(code: string, connection: string): Promise<void> {
    const reply = await this.act(code, { name: 'depart', connection, forGood: false })
    if (reply.ok || reply.error.code !== 'unavailable') return
    this.#departures.push({ code, connection })
    this.#alarm.wakeBy(this.#context.clock.now() + STORE_RETRY_MS)
  }

  async #teachAndStep(code: string, action: Action): Promise<Change | null> {
    const history = await this.#store.history(code, ROUND_LIMIT)
    if (history) this.#bots.learn(history.room, history.rounds)
    return this.#store.update(code, (room) => step(room, action, this.#world()))
  }

  #followUp({ room, finished, closed }: Change): void {
    if (finished) this.#hooks.matchEnded()
    if (closed === 'no_show') this.#hooks.nobodyCame(room)
    if (closed || room.match?.result) this.#bots.forget(room.code)
    if (!closed) this.#alarm.wakeBy(nextDeadline(room))
  }

  /** Recovers the store if it is down, ticks the rooms that are due, and says when to come back. */
  async #attend(): Promise<number | null> {
    const { clock, report } = this.#context
    try {
      if (!this.#store.isHealthy) await this.#recover()
      const departures = this.#departures
        .splice(0)
        .filter(({ code, connection }) => !this.#hooks.maySit(connection, code))
      await Promise.all(departures.map(({ code, connection }) => this.depart(code, connection)))
      const now = clock.now()
      const { due, next } = await this.#store.deadlines(now)
      await Promise.all(due.map((code) => this.act(code, { name: 'tick' })))
      return next === null ? null : Math.max(next, now + TICK_SPACING_MS)
    } catch (error) {
      if (error instanceof StoreUnavailable) this.#reportOutage(error)
      else report('Could not run the clocks', error)
      return clock.now() + STORE_RETRY_MS
    }
  }

  async #recover(): Promise<void> {
    await this.#store.recover((room) => {
      const isAlive = (connection: string) => this.#hooks.maySit(connection, room.code)
      return step(room, { name: 'recover', isAlive }, this.#world())
    })
    if (this.#isOutageReported) this.#context.report('Storage works again, and play has resumed')
    this.#isOutageReported = false
  }

  #refuseFor(error: unknown) {
    if (error instanceof StoreFull) return refuse('server_full')
    if (error instanceof StoreUnavailable) this.#reportOutage(error)
    else this.#context.report('A room could not be stepped', error)
    this.#alarm.wakeBy(this.#context.clock.now() + STORE_RETRY_MS)
    return refuse('unavailable', { retryAfterMs: 2 * STORE_RETRY_MS })
  }

  #reportOutage({ cause }: StoreUnavailable): void {
    if (this.#isOutageReported || cause === undefined) return
    this.#isOutageReported = true
    this.#context.report('Storage takes no writes, so play is paused until it does', cause)
  }

  #world(): World {
    const { clock, random } = this.#context
    return { now: clock.now(), random, botGesture: this.#botGesture }
  }

  readonly #botGesture = (room: Room) => this.#bots.choose(room)
}
