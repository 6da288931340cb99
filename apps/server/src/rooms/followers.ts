import type { CloseReason } from '@rpsls/protocol'
import { viewOf } from '@rpsls/room'
import { SEATS } from '@rpsls/rules'
import { Alarm } from '../alarm.ts'
import type { Context } from '../context.ts'
import { tellAll, type Broadcast, type Peer } from '../gateway/peer.ts'
import type { Census } from '../limits/census.ts'
import { Relay } from './relay.ts'
import type { Announcement, RoomStore } from './room-store.ts'

const AUDIENCE_SPACING_MS = 1000
/** Up to this many spectators get every view, as soon as the players do. */
const SMALL_AUDIENCE = 20

type Role = 'player' | 'spectator'

export interface Following {
  code: string
  role: Role
}

interface Channel {
  /** Followers, and peers whose request to follow is still being decided. */
  listeners: Map<string, Peer>
  /** For the spectators past the first few, who have left `listeners` for its crowd. */
  relay?: Relay
  subscribed: Promise<void>
}

/** Which of this server's peers follow which room, and the events that they are sent. */
export class Followers {
  readonly #store: RoomStore
  readonly #audiences: Census
  readonly #context: Context
  readonly #broadcast: Broadcast
  readonly #channels = new Map<string, Channel>()
  readonly #following = new Map<string, Following>()
  readonly #changedAudiences = new Map<string, number>()
  readonly #alarm: Alarm
  #audienceToldAt = -Infinity

  constructor(store: RoomStore, audiences: Census, context: Context, broadcast: Broadcast) {
    this.#store = store
    this.#audiences = audiences
    this.#context = context
    this.#broadcast = broadcast
    this.#alarm = new Alarm(context.clock, () => Promise.resolve(this.#tellAudiences()))
    audiences.watch((code, count) => this.#noteAudience(code, count))
  }

  followingOf(peerId: string): Following | null {
    return this.#following.get(peerId) ?? null
  }

  /** Whether the peer sits in the room, or is asking to. */
  maySit(peerId: string, code: string): boolean {
    const following = this.followingOf(peerId)
    if (following?.code === code) return following.role === 'player'
    return this.#channels.get(code)?.listeners.has(peerId) ?? false
  }

  /** Await this before reading the room, or a change could fall between the two. */
  listen(peer: Peer, code: string): Promise<void> {
    const channel: Channel = this.#channels.get(code) ?? {
      listeners: new Map<string, Peer>(),
      subscribed: this.#store.subscribe(code, (announcement) => this.#tell(announcement)),
    }
    this.#channels.set(code, channel)
    channel.relay?.crowd.delete(peer)
    channel.listeners.set(peer.id, peer)
    return channel.subscribed
  }

  /** Ends what `listen` began: the peer now either follows that room or hears no more of it. */
  conclude(peer: Peer, code: string): void {
    const channel = this.#channels.get(code)
    const following = this.followingOf(peer.id)
    if (!channel) return
    if (following?.code !== code) this.#remove(peer, code, channel)
    else if (following.role === 'spectator') this.#relayIfCrowded(peer, channel)
  }

  /** Makes a room that the peer listens to the one it follows, or with null, none. */
  follow(peer: Peer, next: Following | null): void {
    const previous = this.followingOf(peer.id)
    if (previous?.code === next?.code && previous?.role === next?.role) return
    this.#following.delete(peer.id)
    if (previous?.role === 'spectator') this.#audiences.remove(previous.code)
    if (next && this.#channels.has(next.code)) {
      this.#following.set(peer.id, next)
      if (next.role === 'spectator') this.#audiences.add(next.code)
    }
    if (previous) this.conclude(peer, previous.code)
  }

  /** Tells everyone how their room stands, for when announcements may have been missed. */
  async retell(): Promise<void> {
    const retellings = [...this.#channels.keys()].map(async (code) => {
      const room = await this.#store.read(code)
      if (room) this.#tell({ room, closed: null })
      else this.#close(code, 'expired')
      this.#noteAudience(code, await this.#audiences.of(code))
    })
    await Promise.all(retellings)
  }

  stop(): Promise<void> {
    return this.#alarm.stop()
  }

  #tell({ room, closed }: Announcement): void {
    const channel = this.#channels.get(room.code)
    if (closed) this.#close(room.code, closed)
    else if (channel) {
      const event = { name: 'room', payload: viewOf(room, this.#context.clock.now()) } as const
      tellAll(channel.listeners.values(), event)
      channel.relay?.offer(event)
    }
  }

  #remove(peer: Peer, code: string, { listeners, relay }: Channel): void {
    listeners.delete(peer.id)
    relay?.crowd.delete(peer)
    if (listeners.size > 0 || relay?.crowd.size) return
    this.#channels.delete(code)
    this.#store.unsubscribe(code)
  }

  #relayIfCrowded(spectator: Peer, channel: Channel): void {
    if (channel.listeners.size <= SEATS.length + SMALL_AUDIENCE) return
    channel.listeners.delete(spectator.id)
    channel.relay ??= new Relay(this.#context.clock, this.#broadcast)
    channel.relay.crowd.add(spectator)
  }

  #everyoneIn(code: string): Peer[] {
    const channel = this.#channels.get(code)
    return [...(channel?.listeners.values() ?? []), ...(channel?.relay?.crowd ?? [])]
  }

  #close(code: string, reason: CloseReason): void {
    const peers = this.#everyoneIn(code)
    tellAll(peers, { name: 'closed', payload: { code, reason } })
    for (const peer of peers) {
      if (this.followingOf(peer.id)?.code === code) this.follow(peer, null)
      else this.conclude(peer, code)
    }
  }

  #noteAudience(code: string, count: number): void {
    if (!this.#channels.has(code)) return
    this.#changedAudiences.set(code, count)
    const earliest = this.#audienceToldAt + AUDIENCE_SPACING_MS
    this.#alarm.wakeBy(Math.max(this.#context.clock.now(), earliest))
  }

  #tellAudiences(): null {
    this.#audienceToldAt = this.#context.clock.now()
    for (const [code, count] of this.#changedAudiences) {
      tellAll(this.#everyoneIn(code), { name: 'audience', payload: { code, count } })
    }
    this.#changedAudiences.clear()
    return null
  }
}
