import {
  ENTRY_ROUNDS,
  newRoomCode,
  parsePlayCommand,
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
import type { Action, MatchCommand, World } from './action.ts'
import { BotMemory, type BotMaker } from './bot-memory.ts'
import { nextDeadline } from './deadlines.ts'
import { botPlayer, ROOM_FORMAT, seatOf, upgradeRoom, type Room } from './room.ts'
import { occupant } from './seating.ts'
import { createRoom, step } from './step.ts'
import { viewOf } from './view.ts'

const NEEDS_A_SERVER = refuse('bad_request', { field: 'command', message: 'That needs a server.' })

/** Plain data from which another host can carry on. */
export interface SavedRoom {
  room: Room
  rounds: Round[]
}

/**
 * One room on one device, which creating another replaces. People take seats and play, and every open
 * connection hears the room. All else that a server does is refused.
 */
export class LocalHost {
  readonly #clock: Clock
  readonly #random: Random
  readonly #bots: BotMemory
  readonly #listeners = new Map<string, (event: ConnectionEvent) => void>()
  #room: Room | null = null
  #rounds: Round[] = []
  #cancelTick: (() => void) | undefined

  constructor(clock: Clock, random: Random, makeBot: BotMaker) {
    this.#clock = clock
    this.#random = random
    this.#bots = new BotMemory(random, makeBot)
  }

  get saved(): SavedRoom | null {
    return this.#room && { room: this.#room, rounds: this.#rounds.slice(-ENTRY_ROUNDS) }
  }

  /** Its players then connect with the ids that they had, and join. Throws on what it can't read. */
  restore({ room: saved, rounds }: SavedRoom): void {
    const room = (saved.format as number) < ROOM_FORMAT ? upgradeRoom(saved) : saved
    if ((room.format as number) !== ROOM_FORMAT) throw new Error('The room is of another format.')
    this.#bots.learn(room, rounds)
    this.#keep(room)
    this.#rounds = rounds
  }

  /** A connection for one more person on this device. */
  connect(name?: string, id = randomHex(this.#random, 24)): Connection {
    const player = { id, name: playerName(id, name), bot: null }
    return {
      address: 'local',
      playerId: id,
      open: (listener) => {
        // Events arrive later, as they would from a socket, never inside the caller's own call.
        const hear = (event: ConnectionEvent) => void Promise.resolve(event).then(listener)
        this.#listeners.set(id, hear)
        const payload = { player, variants: VARIANTS, bots: BOT_LEVELS, shareUrl: null }
        hear({ name: 'welcome', payload })
      },
      send: (commandName, payload) => {
        const parsed = parsePlayCommand(commandName, payload)
        const refusal = !parsed.ok && parsed.error.field === 'command' && NEEDS_A_SERVER
        const reply = parsed.ok ? this.#answer(parsed.command, player) : refusal || parsed
        return Promise.resolve(reply as ReplyTo<typeof commandName>)
      },
      probe: () => undefined,
      close: () => {
        this.#listeners.delete(id)
        if (this.#listeners.size === 0) this.#cancelTick?.()
      },
    }
  }

  #answer(command: Command, player: Player): Reply {
    if (command.name === 'room:create') return this.#create(command.payload, player)
    if (!('code' in command.payload)) return NEEDS_A_SERVER
    const room = this.#room
    if (room?.code !== command.payload.code) return refuse('room_not_found')
    if (command.name === 'room:watch') return this.#entry(room, null)
    const action: Action = isMatchCommand(command)
      ? { name: 'play', playerId: player.id, command }
      : { name: 'join', player, connection: player.id }
    const { room: after, refusal } = this.#act(room, action)
    if (refusal) return { ok: false, error: refusal }
    return action.name === 'join' ? this.#entry(after, seatOf(after, player.id)) : { ok: true }
  }

  #entry(room: Room, seat: Seat | null): Reply<Entry> {
    const rounds = this.#rounds.slice(-ENTRY_ROUNDS)
    return { ok: true, room: viewOf(room, this.#clock.now()), seat, rounds, audience: 0 }
  }

  #create({ settings, bot }: Command<'room:create'>['payload'], player: Player): Reply<Entry> {
    const seats: Room['seats'] = [occupant(player, [player.id]), bot && occupant(botPlayer(bot))]
    const code = newRoomCode(this.#random)
    const room = createRoom({ code, kind: 'local', settings, seats }, this.#world())
    this.#keep(room)
    return this.#entry(room, 0)
  }

  #act(before: Room, action: Action) {
    const { room, rounds, refusal } = step(before, action, this.#world())
    this.#rounds.push(...rounds.map(({ round }) => round))
    this.#keep(room)
    if (room.version !== before.version) {
      const payload = viewOf(room, this.#clock.now())
      for (const hear of this.#listeners.values()) hear({ name: 'room', payload })
    }
    return { room, refusal }
  }

  #keep(room: Room): void {
    if (room.match?.id !== this.#room?.match?.id) this.#rounds = []
    this.#room = room
    this.#cancelTick?.()
    const due = nextDeadline(room)
    if (due === null) return
    const tick = () => this.#act(room, { name: 'tick' })
    this.#cancelTick = this.#clock.after(due - this.#clock.now(), tick)
  }

  #world(): World {
    const botGesture = (room: Room) => this.#bots.choose(room)
    return { now: this.#clock.now(), random: this.#random, botGesture }
  }
}

function isMatchCommand(command: Command): command is MatchCommand {
  return 'match' in command.payload
}
