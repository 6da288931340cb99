import type { ServerEvent } from '@rpsls/protocol'
import type { Backend } from '../ports/backend.ts'
import type { Context } from '../ports/context.ts'
import type { Thing } from '../ports/store.ts'
import { Relay, type Broadcast, type Subscriber } from './relay.ts'
import { reportBug } from './runner.ts'

/** Past this many, subscribers who can wait are served by a relay. */
const SERVED_AT_ONCE = 22

/** The runner of a kind that can be followed. A state's version rises whenever its view changes. */
interface Followed<State> {
  kind: { view?(state: State, now: number): ServerEvent }
  keyOf(id: string): string
  stateOf(thing: Thing): State
}

interface Channel<Member extends Subscriber> {
  subscribers: Set<Member>
  relay?: Relay<Member>
  subscribed: Promise<void>
}

/** Sends each change of a thing to this node's subscribers. One may follow any number of things. */
export class Subscriptions<State extends { version: number }, Notice, Member extends Subscriber> {
  readonly #followed: Followed<State>
  readonly #removed: (id: string, notices: Notice[]) => void
  readonly #backend: Backend
  readonly #context: Context
  readonly #broadcast: Broadcast
  readonly #channels = new Map<string, Channel<Member>>()

  constructor(
    followed: Followed<State>,
    removed: (id: string, notices: Notice[]) => void,
    backend: Backend,
    context: Context,
    broadcast: Broadcast,
  ) {
    this.#followed = followed
    this.#removed = removed
    this.#backend = backend
    this.#context = context
    this.#broadcast = broadcast
  }

  ids(): string[] {
    return [...this.#channels.keys()]
  }

  subscribersOf(id: string): Member[] {
    const channel = this.#channels.get(id)
    return [...(channel?.subscribers ?? []), ...(channel?.relay?.crowd ?? [])]
  }

  has(id: string, subscriber: Member): boolean {
    const channel = this.#channels.get(id)
    return Boolean(channel?.subscribers.has(subscriber) || channel?.relay?.crowd.has(subscriber))
  }

  /** Await this before reading the thing, or a change could fall between the two. */
  add(id: string, subscriber: Member, canWait: boolean): Promise<void> {
    const channel: Channel<Member> = this.#channels.get(id) ?? {
      subscribers: new Set(),
      subscribed: this.#backend.store.subscribe(
        this.#followed.keyOf(id),
        ({ before, after, notices }) => {
          if (after) this.#tell(channel, before, after)
          else this.#removed(id, notices as Notice[])
        },
      ),
    }
    this.#channels.set(id, channel)
    channel.subscribers.delete(subscriber)
    channel.relay?.crowd.delete(subscriber)
    if (canWait && channel.subscribers.size >= SERVED_AT_ONCE) {
      channel.relay ??= new Relay(this.#context.clock, this.#broadcast)
      channel.relay.crowd.add(subscriber)
    } else channel.subscribers.add(subscriber)
    return channel.subscribed
  }

  remove(id: string, subscriber: Member): void {
    const channel = this.#channels.get(id)
    channel?.subscribers.delete(subscriber)
    channel?.relay?.crowd.delete(subscriber)
    if (!channel || channel.subscribers.size > 0 || channel.relay?.crowd.size) return
    this.#channels.delete(id)
    this.#backend.store.unsubscribe(this.#followed.keyOf(id))
  }

  #tell(channel: Channel<Member>, before: Thing | null, after: Thing): void {
    try {
      const state = this.#followed.stateOf(after)
      if (before && state.version === this.#followed.stateOf(before).version) return
      const event = this.#followed.kind.view?.(state, this.#backend.heartbeat.now())
      if (!event) return
      for (const subscriber of channel.subscribers) subscriber.send(event)
      channel.relay?.offer(event)
    } catch (error) {
      reportBug(this.#context, 'A view could not be sent', error)
    }
  }
}
