import { ENTRY_ROUNDS, refuse, type CloseReason, type Entry, type Reply } from '@rpsls/protocol'
import { NEEDS_TURNS, seatOf, TERMS_CHANGED, viewOf, type Room } from '@rpsls/room'
import { Alarm } from '../../engine/alarm.ts'
import type { Broadcast } from '../../engine/relay.ts'
import { UNAVAILABLE } from '../../engine/runner.ts'
import { Subscriptions, type Watcher } from '../../engine/subscriptions.ts'
import type { Backend } from '../../ports/backend.ts'
import type { Context } from '../../ports/context.ts'
import type { Caller, Following } from '../caller.ts'
import type { RoomRunner } from './rooms.ts'

const AUDIENCE_SPACING_MS = 1000

/** How a caller comes to follow a room, and stops. A refusal leaves them in the room they were in. */
export class Followers {
  readonly subscriptions: Subscriptions<Room, CloseReason, Caller>
  readonly #rooms: RoomRunner
  readonly #backend: Backend
  readonly #context: Context
  readonly #changedAudiences = new Map<string, number>()
  readonly #alarm: Alarm
  #audienceToldAt = -Infinity

  constructor(rooms: RoomRunner, backend: Backend, context: Context, broadcast: Broadcast) {
    const watcher: Watcher<Room, CloseReason> = {
      removed: (code, [reason = 'expired']) => this.#close(code, () => reason),
      exclude: (code, room) =>
        this.#close(
          code,
          (caller) => caller.room?.code === code && whyNot(caller, caller.room, room),
        ),
    }
    this.subscriptions = new Subscriptions(rooms, watcher, backend, context, broadcast)
    this.#rooms = rooms
    this.#backend = backend
    this.#context = context
    this.#alarm = new Alarm(context.clock, () => Promise.resolve(this.#tellAudiences()))
    backend.audiences.watch((code, count) => {
      this.#changedAudiences.set(code, count)
      this.#alarm.wakeIn(this.#audienceToldAt + AUDIENCE_SPACING_MS - context.clock.now())
    })
  }

  /** Follows the room if `admit` agrees. */
  async enter(
    caller: Caller,
    next: Following,
    admit?: () => Promise<Reply>,
  ): Promise<Reply<Entry>> {
    const { code, role } = next
    try {
      await this.subscriptions.add(code, caller, role === 'spectator')
      const admission = await admit?.()
      if (admission?.ok === false) return admission
      await this.moveOn(caller, next)
      const [audience, found] = await Promise.all([
        this.#backend.audiences.of(code),
        this.#rooms.read(code, ENTRY_ROUNDS),
      ])
      // It may have closed, or changed its terms, since the caller was let in.
      const reason = found && whyNot(caller, next, found.state)
      if (!found || reason) {
        this.#follow(caller, null)
        if (!found) return refuse('room_not_found')
        return reason === 'update_needed' ? NEEDS_TURNS : TERMS_CHANGED
      }
      const room = viewOf(found.state, found.now)
      const seat = role === 'player' ? seatOf(found.state, caller.player.id) : null
      return { ok: true, room, seat, rounds: found.log, audience }
    } finally {
      if (caller.room?.code !== code) this.subscriptions.remove(code, caller)
    }
  }

  async leave(caller: Caller): Promise<Reply> {
    const { room, connection } = caller
    const action = { name: 'depart', connection, forGood: true } as const
    const left = room?.role === 'player' && (await this.#rooms.act(room.code, action))
    if (left === UNAVAILABLE) return left
    this.#follow(caller, null)
    return { ok: true }
  }

  async moveOn(caller: Caller, next: Following | null): Promise<void> {
    const previous = caller.room
    this.#follow(caller, next)
    if (previous?.role === 'player') await this.vacate(caller, previous.code)
  }

  /** Takes the connection out of its seat, unless it sits there again or is asking to. */
  vacate(caller: Caller, code: string): Promise<void> {
    const isGone = () =>
      caller.room?.code === code
        ? caller.room.role !== 'player'
        : !this.subscriptions.has(code, caller)
    const action = { name: 'depart', connection: caller.connection, forGood: false } as const
    return this.#rooms.insist(code, action, isGone)
  }

  stop(): Promise<void> {
    return this.#alarm.stop()
  }

  #follow(caller: Caller, next: Following | null): void {
    const previous = caller.room
    if (previous?.code === next?.code && previous?.role === next?.role) return
    // The room may have closed while the caller was on their way in.
    caller.room = next && this.subscriptions.has(next.code, caller) ? next : null
    if (previous?.role === 'spectator') this.#backend.audiences.add(previous.code, -1)
    if (caller.room?.role === 'spectator') this.#backend.audiences.add(caller.room.code, 1)
    if (previous && previous.code !== next?.code) this.subscriptions.remove(previous.code, caller)
  }

  #close(code: string, reasonFor: (caller: Caller) => CloseReason | false): void {
    for (const caller of this.subscriptions.subscribersOf(code)) {
      const reason = reasonFor(caller)
      if (!reason) continue
      caller.send({ name: 'closed', payload: { code, reason } })
      if (caller.room?.code === code) this.#follow(caller, null)
      else this.subscriptions.remove(code, caller)
    }
  }

  #tellAudiences(): null {
    this.#audienceToldAt = this.#context.clock.now()
    for (const [code, count] of this.#changedAudiences) {
      const event = { name: 'audience', payload: { code, count } } as const
      for (const caller of this.subscriptions.subscribersOf(code)) caller.send(event)
    }
    this.#changedAudiences.clear()
    return null
  }
}

/** A client would take either of these views for a lie. */
function whyNot(caller: Caller, { role }: Following, room: Room): CloseReason | false {
  if (room.settings.turnDays && !caller.features.includes('turns')) return 'update_needed'
  return role === 'player' && seatOf(room, caller.player.id) === null && 'terms_changed'
}
