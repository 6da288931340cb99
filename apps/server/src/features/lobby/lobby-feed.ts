import { setTimeout as sleep } from 'node:timers/promises'
import type { LiveMatch, Lobby, Reply } from '@rpsls/protocol'
import type { Room } from '@rpsls/room'
import { VARIANTS } from '@rpsls/rules'
import { Alarm } from '../../engine/alarm.ts'
import { reportBug, UNAVAILABLE } from '../../engine/runner.ts'
import type { Backend } from '../../ports/backend.ts'
import type { Context } from '../../ports/context.ts'
import { isAlive } from '../../ports/heartbeat.ts'
import type { Caller } from '../caller.ts'
import type { ServerCensor } from '../moderation/censor.ts'
import type { RoomRunner } from '../rooms/rooms.ts'

const SPACING_MS = 1000
/** However many ask for it, the lobby is built no more often than this. */
const SHORTEST_SPACING_MS = 100
const LIVE_SHOWN = 20
/** Private rooms have spectators too, so more are looked at than are shown. */
const WATCHED_CONSIDERED = 1000
const LEADERS_SHOWN = 10
const ARCHIVE_RETRY_MS = 5000
/** A player's next command waits for the lobby, so the lobby can't wait long for the archive. */
const ARCHIVE_PATIENCE_MS = 500

type Watcher = Pick<Caller, 'send'>
type Waiting = () => Promise<Pick<Lobby, 'waiting' | 'waitingFor'>>

/** Looks at the lobby once a second while anyone watches, and tells them if it has changed. */
export class LobbyFeed {
  readonly #rooms: RoomRunner
  readonly #waiting: Waiting
  readonly #censor: ServerCensor
  readonly #backend: Backend
  readonly #context: Context
  readonly #alarm: Alarm
  /** What each was last told, as JSON. */
  readonly #watchers = new Map<Watcher, string>()
  /** Those who have asked since the last look began, each with their answer. */
  readonly #newcomers: [Watcher, (reply: Reply) => void][] = []
  readonly #leaders: Lobby['leaders'] = Object.fromEntries(VARIANTS.map((variant) => [variant, []]))
  #lookedAt = -Infinity
  #toldAt = -Infinity
  #asksArchiveAt = -Infinity
  #reading: Promise<unknown> | null = null

  constructor(
    rooms: RoomRunner,
    waiting: Waiting,
    censor: ServerCensor,
    backend: Backend,
    context: Context,
  ) {
    this.#rooms = rooms
    this.#waiting = waiting
    this.#censor = censor
    this.#backend = backend
    this.#context = context
    this.#alarm = new Alarm(context.clock, () => this.#refresh())
  }

  watch(caller: Watcher): Promise<Reply> {
    this.#alarm.wakeIn(this.#lookedAt + SHORTEST_SPACING_MS - this.#context.clock.now())
    return new Promise((answer) => this.#newcomers.push([caller, answer]))
  }

  leave(caller: Watcher): Reply {
    this.#watchers.delete(caller)
    return { ok: true }
  }

  /** One look, for someone with no socket. Null if the lobby can't be read. */
  async glance(): Promise<Lobby | null> {
    let lobby: Lobby | null = null
    const watcher: Watcher = {
      send: (event) => void (lobby = event.name === 'lobby' ? event.payload : lobby),
    }
    await this.watch(watcher)
    this.leave(watcher)
    return lobby
  }

  stop(): Promise<void> {
    return this.#alarm.stop()
  }

  async #refresh(): Promise<number | null> {
    const newcomers = this.#newcomers.splice(0)
    if (this.#watchers.size + newcomers.length === 0) return null
    const now = (this.#lookedAt = this.#context.clock.now())
    const isTime = now >= this.#toldAt + SPACING_MS
    if (isTime) this.#toldAt = now
    try {
      const event = { name: 'lobby', payload: await this.#look() } as const
      const json = JSON.stringify(event.payload)
      const tell = (caller: Watcher) => {
        this.#watchers.set(caller, json)
        caller.send(event)
      }
      for (const [caller, answer] of newcomers) {
        tell(caller)
        answer({ ok: true })
      }
      if (isTime) for (const [caller, told] of this.#watchers) if (told !== json) tell(caller)
    } catch (error) {
      reportBug(this.#context, 'Could not read the lobby', error)
      for (const [, answer] of newcomers) answer(UNAVAILABLE)
    }
    return this.#toldAt + SPACING_MS - this.#context.clock.now()
  }

  async #look(): Promise<Lobby> {
    await (this.#reading ??= Promise.race([
      this.#readLeaders().finally(() => (this.#reading = null)),
      sleep(ARCHIVE_PATIENCE_MS, null, { ref: false }),
    ]))
    const [online, waiting, live] = await Promise.all([
      this.#backend.online.size(),
      // Like a room, the queue may be in a newer node's format.
      this.#waiting().catch(() => ({ waiting: 0 })),
      this.#live(),
    ])
    return { online, ...waiting, live, leaders: { ...this.#leaders } }
  }

  /** The most watched first, and then people before bots. */
  async #live(): Promise<LiveMatch[]> {
    const { store, audiences, heartbeat } = this.#backend
    const rooms = this.#rooms
    const index = rooms.keyOf('listed')
    const watched = (await audiences.top(WATCHED_CONSIDERED)).map((code) => rooms.keyOf(code))
    const others = (await store.range(index, Infinity, LIVE_SHOWN)).map(({ key }) => key)
    const keys = [...new Set([...(await store.filter(index, watched)), ...others])].slice(
      0,
      LIVE_SHOWN,
    )
    const shown = (await store.peek(keys)).flatMap((stored) =>
      // During an upgrade, another node may have written one that this node can't read.
      stored && stored.thing.state.format <= rooms.kind.format ? rooms.stateOf(stored.thing) : [],
    )
    // A room learns that its players went with a restart only when it is next touched.
    const isAttended = ({ seats }: Room) =>
      seats.some((seated) => seated?.connections.some((each) => isAlive(heartbeat, each)))
    for (const { code } of shown.filter((room) => !isAttended(room)))
      void rooms.act(code, { name: 'tick' })
    const live = await Promise.all(
      shown.filter(isAttended).map(async (room) => liveMatch(room, await audiences.of(room.code))),
    )
    return live.flat().sort((a, b) => b.audience - a.audience || botsIn(a) - botsIn(b))
  }

  /** While the archive is down, the lobby goes on with the leaders that it last knew. */
  async #readLeaders(): Promise<void> {
    const { clock } = this.#context
    if (clock.now() < this.#asksArchiveAt) return
    try {
      for (const variant of VARIANTS) {
        const leaders = await this.#backend.archive.ladder.leaders(variant, LEADERS_SHOWN)
        this.#leaders[variant] = leaders.map((leader) => this.#censor.screen(leader))
      }
    } catch {
      this.#asksArchiveAt = clock.now() + ARCHIVE_RETRY_MS
    }
  }
}

function liveMatch({ code, settings, seats, match }: Room, audience: number): LiveMatch[] {
  const [host, guest] = seats
  if (!host || !guest || !match) return []
  const { variant } = settings
  return [{ code, variant, players: [host.player, guest.player], score: match.score, audience }]
}

function botsIn({ players }: LiveMatch): number {
  return Number(players[1].bot !== null)
}
