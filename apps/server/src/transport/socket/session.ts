import {
  isPlainObject,
  parseCommand,
  plainName,
  refuse,
  type Command,
  type Greeting,
  type Problem,
  type Refusal,
  type Reply,
  type ServerEvent,
  type ServerEvents,
} from '@rpsls/protocol'
import type { Player } from '@rpsls/rules'
import type { Socket } from 'socket.io'
import { reportBug } from '../../engine/runner.ts'
import type { Answer, Caller, Following, Service } from '../../features/caller.ts'
import type { Limits } from '../../features/limits/limits.ts'
import { tooMany } from '../../features/limits/rate-limiter.ts'
import type { Context } from '../../ports/context.ts'
import type { Pacer } from '../pacer.ts'

/** A client that gets this many rate refusals in a row is not listening to them. */
const IGNORED_REFUSALS = 1000
/** How the Socket.IO protocol begins an event in the default namespace. */
const EVENT_PACKET = '2'
/** They cost little each, and a player is waiting. */
const URGENT = new Set([
  'move:commit',
  'move:reveal',
  'party:commit',
  'party:reveal',
  'server:ping',
])
/** From one address. A school of 500 makes about half as many. */
const URGENT_A_SECOND = 500
/** What the pacer can't time: reading a command, and storing and telling what it changed. */
const COMMAND_MS = 0.3
/** The same for each round of history in an answer, which is read once the store has replied. */
const ROUND_MS = 0.007

/** Holds each address's commands to its share of the thread. */
export class CommandPace {
  readonly #pacer: Pacer
  readonly #urgent = new Map<string, number>()
  #countedSince = -Infinity

  constructor(pacer: Pacer) {
    this.#pacer = pacer
  }

  /** Undefined if the command need not wait. */
  turn(address: string, { name }: Command): Promise<void> | undefined {
    if (URGENT.has(name) && this.#countUrgent(address) <= URGENT_A_SECOND) return undefined
    return this.#pacer.turn(address, COMMAND_MS)
  }

  answered(address: string, reply: Reply): void {
    if ('rounds' in reply && Array.isArray(reply.rounds))
      this.#pacer.charge(address, ROUND_MS * reply.rounds.length)
  }

  #countUrgent(address: string): number {
    const now = performance.now()
    if (now >= this.#countedSince + 1000) {
      this.#countedSince = now
      this.#urgent.clear()
    }
    const count = (this.#urgent.get(address) ?? 0) + 1
    this.#urgent.set(address, count)
    return count
  }
}

/** What all sessions share. */
export interface Host {
  service: Service
  limits: Limits
  context: Context
  pace?: CommandPace
}

export interface Identity extends Greeting {
  connection: string
  address: string
}

/** One socket's conversation. Its commands take effect one at a time, in the order sent. */
export class Session implements Caller {
  readonly socket: Socket
  readonly connection: string
  readonly address: string
  readonly features: string[]
  readonly takesPatches: boolean
  readonly keepName: boolean
  player: Player
  room: Following | null = null
  readonly #host: Host
  #lastTurn: Promise<unknown> = Promise.resolve()
  #countedSince = -Infinity
  #counted = 0
  #unanswered = 0
  #refusalsInARow = 0

  constructor(socket: Socket, who: Identity, host: Host) {
    this.socket = socket
    this.connection = who.connection
    this.address = who.address
    this.player = who.player
    this.takesPatches = who.features.includes('patches')
    this.features = who.features
    this.keepName = who.keepName
    this.#host = host
    host.service.connected(this)
    dropIfUnread(socket.conn, host.limits.unreadBytes)
    socket.onAny((name: unknown, ...args: unknown[]) => this.#receive(name, args))
    // Commands that arrived before the connection closed still count.
    socket.once('disconnect', () => this.#inTurn(() => host.service.disconnected(this)))
  }

  send(event: ServerEvent): void {
    if (this.socket.connected) this.socket.conn.send(encoded(event))
  }

  sendInTurn(event: ServerEvent): void {
    this.#inTurn(() => this.send(event))
  }

  drop(): void {
    this.socket.conn.close(true)
  }

  /** Takes a message just as it came: a name, then a payload and perhaps a callback. */
  #receive(name: unknown, args: unknown[]): void {
    const callback =
      typeof args.at(-1) === 'function' ? (args.pop() as (reply: Reply) => void) : null
    const [payload] = args
    if (name === 'move:commit' && !this.features.includes('early') && isPlainObject(payload)) {
      // To this client they are unknown fields, which are ignored.
      delete payload.gesture
      delete payload.salt
    }
    const message = 'A command takes one payload and, if you like, a callback.'
    const parsed =
      args.length > 1
        ? refuse('bad_request', { field: 'arguments', message })
        : parseCommand(name, payload)
    // Counted on arrival, so that a flood can't build up behind the commands being stored.
    const overLimit = this.#count()
    const command = parsed.ok ? parsed.command : null
    const answer = (reply: Reply) => {
      callback?.(reply)
      if (reply.ok) return
      this.#host.context.monitor?.refused(command?.name ?? 'invalid', reply.error.code)
      if (!callback)
        this.send({ name: 'refused', payload: refusedEvent(name, command, reply.error) })
    }
    if (overLimit) {
      answer(overLimit)
      return
    }
    this.#unanswered += 1
    this.#inTurn(async () => {
      let reply: Reply
      try {
        const turn = command && this.#host.pace?.turn(this.address, command)
        if (turn) await turn
        reply = command ? await this.#obey(command) : parsed
        this.#host.pace?.answered(this.address, reply)
      } catch (error) {
        reportBug(this.#host.context, `${plainName(String(name))} failed`, error)
        reply = refuse('unavailable')
      }
      this.#unanswered -= 1
      answer(reply)
    })
  }

  #obey(command: Command): Answer {
    const obey = this.#host.service.commands[command.name] as (
      caller: Caller,
      command: Command,
    ) => Answer
    return obey(this, command)
  }

  #inTurn(task: () => unknown): void {
    this.#lastTurn = this.#lastTurn.then(task).catch((error: unknown) => {
      reportBug(this.#host.context, 'A connection could not be served', error)
    })
  }

  /** Refuses a command that is one too many. Those that still wait count again, or they could pile up. */
  #count(): Refusal | null {
    const rate = this.#host.limits.commandsPerSocket
    if (!rate) return null
    const now = this.#host.context.clock.now()
    if (now >= this.#countedSince + rate.seconds * 1000)
      [this.#countedSince, this.#counted] = [now, this.#unanswered]
    this.#refusalsInARow = ++this.#counted > rate.count ? this.#refusalsInARow + 1 : 0
    if (this.#refusalsInARow === 0) return null
    if (this.#refusalsInARow === IGNORED_REFUSALS) this.#inTurn(() => this.drop())
    return tooMany('commands', rate, this.#countedSince + rate.seconds * 1000 - now)
  }
}

/** A transport flushes only while the client is reading, so what is queued between flushes is unread. */
function dropIfUnread(transport: Socket['conn'], limitBytes: number): void {
  let unread = 0
  transport.on('flush', () => (unread = 0))
  transport.on('packetCreate', ({ data }: { data?: unknown }) => {
    unread += typeof data === 'string' ? data.length : 1
    if (unread <= limitBytes) return
    unread = 0
    // Not from inside the loop that is walking a room's subscribers.
    process.nextTick(() => transport.close(true))
  })
}

function refusedEvent(name: unknown, command: Command | null, error: Problem) {
  const event: ServerEvents['refused'] = { command: plainName(String(name)), error }
  if (!command) return event
  const { payload } = command
  if ('code' in payload) event.code = payload.code
  if ('match' in payload) event.match = payload.match
  if ('round' in payload) event.round = payload.round
  return event
}

let lastEncoded: { event?: ServerEvent; packet: string } = { packet: '' }

/** Socket.IO's own encoder would search each view for binary data, of which ours hold none. */
function encoded(event: ServerEvent): string {
  if (event !== lastEncoded.event) {
    lastEncoded = { event, packet: EVENT_PACKET + JSON.stringify([event.name, event.payload]) }
  }
  return lastEncoded.packet
}
