import {
  ENTRY_ROUNDS,
  newRoomCode,
  parseCommand,
  playerName,
  refuse,
  type Clock,
  type Command,
  type Connection,
  type ConnectionEvent,
  type Entry,
  type Reply,
  type ReplyTo,
} from '@rpsls/protocol'
import {
  BOT_LEVELS,
  randomHex,
  VARIANTS,
  type Player,
  type Random,
  type Round,
  type Seat,
} from '@rpsls/rules'
import type { Action, World } from './action.ts'
import { BotMemory, type BotMaker } from './bot-memory.ts'
import { nextDeadline } from './deadlines.ts'
import { botPlayer, seatOf, type Room } from './room.ts'
import { occupant } from './seating.ts'
import { createRoom, step } from './step.ts'
import { viewOf } from './view.ts'

interface Guest {
  player: Player
  hear: (event: ConnectionEvent) => void
}

/** Stands in for a server on one device. It holds one room, which creating another replaces. */
export class LocalHost {
  readonly #clock: Clock
  readonly #random: Random
  readonly #bots: BotMemory
  readonly #followers = new Set<Guest>()
  #room: Room | null = null
  #rounds: Round[] = []
  #cancelTick: (() => void) | undefined

  constructor(clock: Clock, random: Random, makeBot: BotMaker) {
    this.#clock = clock
    this.#random = random
    this.#bots = new BotMemory(random, makeBot)
  }

  /** A line for one more person on this device. */
  connect(name?: string): Connection {
    const id = randomHex(this.#random, 24)
    const guest: Guest = { player: { id, name: playerName(id, name), bot: null }, hear: ignore }
    return {
      address: 'local',
      playerId: id,
      open(listener) {
        // Events arrive later, as they would from a socket, never inside the caller's own call.
        guest.hear = (event) => void Promise.resolve(event).then(listener)
        const { player } = guest
        const payload = { player, variants: VARIANTS, bots: BOT_LEVELS, shareUrl: null }
        guest.hear({ name: 'welcome', payload })
      },
      send: (commandName, payload) => {
        const parsed = parseCommand(commandName, payload)
        const reply = parsed.ok ? this.#obey(guest, parsed.command) : parsed
        return Promise.resolve(reply as ReplyTo<typeof commandName>)
      },
      probe: ignore,
      close: () => {
        guest.hear = ignore
        this.#leave(guest)
      },
    }
  }

  #obey(guest: Guest, command: Command): Reply | Reply<{ player: Player }> {
    const { player } = guest
    if ('code' in command.payload && command.payload.code !== this.#room?.code) {
      return refuse('room_not_found')
    }
    switch (command.name) {
      case 'room:create':
        return this.#create(guest, command.payload)
      case 'room:join': {
        const joined = this.#act({ name: 'join', player, connection: player.id })
        return joined.ok && this.#room ? this.#follow(guest, seatOf(this.#room, player.id)) : joined
      }
      case 'room:watch':
        return this.#follow(guest, null)
      case 'room:leave':
        return this.#leave(guest)
      case 'move:commit':
      case 'move:reveal':
      case 'match:resign':
      case 'match:rematch':
        return this.#act({ name: 'play', playerId: player.id, command })
      case 'player:rename':
        guest.player = { ...player, name: playerName(player.id, command.payload.name) }
        this.#act({ name: 'rename', player: guest.player })
        return { ok: true, player: guest.player }
      default:
        return refuse('bad_request', { field: 'command', message: 'That needs a server.' })
    }
  }

  #create(guest: Guest, { settings, bot }: Command<'room:create'>['payload']): Reply<Entry> {
    const code = newRoomCode(this.#random)
    const host = occupant(guest.player, [guest.player.id])
    const rival = bot && occupant(botPlayer(bot))
    this.#followers.clear()
    this.#keep(createRoom({ code, kind: 'local', settings, seats: [host, rival] }, this.#world()))
    return this.#follow(guest, 0)
  }

  #follow(guest: Guest, seat: Seat | null): Reply<Entry> {
    if (!this.#room) return refuse('room_not_found')
    this.#followers.add(guest)
    const room = viewOf(this.#room, this.#clock.now())
    return { ok: true, room, seat, rounds: this.#rounds.slice(-ENTRY_ROUNDS), audience: 0 }
  }

  #leave(guest: Guest): Reply {
    this.#followers.delete(guest)
    this.#act({ name: 'depart', connection: guest.player.id, forGood: true })
    if (this.#followers.size === 0) this.#cancelTick?.()
    return { ok: true }
  }

  #act(action: Action): Reply {
    const before = this.#room
    if (!before) return refuse('room_not_found')
    const { room, rounds, refusal } = step(before, action, this.#world())
    this.#rounds.push(...rounds.map(({ round }) => round))
    this.#keep(room)
    if (room.version !== before.version) {
      const payload = viewOf(room, this.#clock.now())
      for (const follower of this.#followers) follower.hear({ name: 'room', payload })
    }
    return refusal ? { ok: false, error: refusal } : { ok: true }
  }

  #keep(room: Room): void {
    if (room.match?.id !== this.#room?.match?.id) this.#rounds = []
    this.#room = room
    this.#cancelTick?.()
    const due = nextDeadline(room)
    if (due === null) return
    this.#cancelTick = this.#clock.after(due - this.#clock.now(), () => this.#act({ name: 'tick' }))
  }

  #world(): World {
    const botGesture = (room: Room) => this.#bots.choose(room)
    return { now: this.#clock.now(), random: this.#random, botGesture }
  }
}

function ignore(): void {
  // Nobody is listening, or there is nothing to do.
}
