import { changesBetween, type ServerEvent, type ViewPatch } from '@rpsls/protocol'
import type { Backend } from '../ports/backend.ts'
import type { Context } from '../ports/context.ts'
import type { Thing } from '../ports/store.ts'
import { Relay, type Broadcast, type News, type Subscriber } from './relay.ts'
import { reportBug } from './runner.ts'

/** Past this many, subscribers who can wait are served by a relay. */
const SERVED_AT_ONCE = 22

/** The runner of a kind that can be followed. A state's version rises whenever its view changes. */
interface Followed<State> {
  kind: {
    view?(state: State, now: number): ServerEvent
    lastEntry?(state: State): unknown
    mayExclude?(state: State): boolean
  }
  keyOf(id: string): string
  stateOf(thing: Thing): State
}

/** Subscribers who are sent the same views, and so can share each patch. */
export class Feed<Member extends Subscriber> {
  /** Whether each holds the view that was last sent. */
  readonly members = new Map<Member, boolean>()
  readonly #id: string
  /** Kept only for patches, since what is kept until the next move is costly to collect. */
  #last: News | undefined

  constructor(id: string) {
    this.#id = id
  }

  /** Moves on to a new view. Call the result once for each member, to get their event. */
  advance(news: News): (member: Member) => ServerEvent {
    const last = this.#last
    this.#last = undefined
    let patch: ServerEvent | undefined
    let whole: ServerEvent | undefined
    return (member) => {
      if (!member.takesPatches) return news.view
      this.#last = news
      if (this.members.get(member)) return (patch ??= this.#patch(last, news))
      this.members.set(member, true)
      return (whole ??= this.#patch(undefined, news))
    }
  }

  #patch(from: News | undefined, { view, log }: News): ServerEvent {
    const changes = changesBetween(from?.view.payload, view.payload)
    const payload: ViewPatch = [this.#id, from?.version ?? 0, changes]
    // The view itself shows the last one.
    if (log.length > 1) payload.push(log.slice(0, -1))
    return { name: 'patch', payload }
  }
}

interface Channel<Member extends Subscriber> {
  front: Feed<Member>
  crowd?: Feed<Member>
  relay?: Relay<Member>
  subscribed: Promise<void>
}

export interface Watcher<State, Notice> {
  /** Removes those who should not be sent this state's view. See `Kind.mayExclude`. */
  exclude?(id: string, state: State): void
  removed(id: string, notices: Notice[]): void
}

/** Sends each change of a thing to this node's subscribers. One may follow any number of things. */
export class Subscriptions<State extends { version: number }, Notice, Member extends Subscriber> {
  readonly #followed: Followed<State>
  readonly #watcher: Watcher<State, Notice>
  readonly #backend: Backend
  readonly #context: Context
  readonly #broadcast: Broadcast
  readonly #channels = new Map<string, Channel<Member>>()

  constructor(
    followed: Followed<State>,
    watcher: Watcher<State, Notice>,
    backend: Backend,
    context: Context,
    broadcast: Broadcast,
  ) {
    this.#followed = followed
    this.#watcher = watcher
    this.#backend = backend
    this.#context = context
    this.#broadcast = broadcast
  }

  ids(): string[] {
    return [...this.#channels.keys()]
  }

  subscribersOf(id: string): Member[] {
    const { front, crowd } = this.#channels.get(id) ?? {}
    return [...(front?.members.keys() ?? []), ...(crowd?.members.keys() ?? [])]
  }

  has(id: string, subscriber: Member): boolean {
    const { front, crowd } = this.#channels.get(id) ?? {}
    return Boolean(front?.members.has(subscriber) || crowd?.members.has(subscriber))
  }

  /** Await this before reading the thing, or a change could fall between the two. */
  add(id: string, subscriber: Member, canWait: boolean): Promise<void> {
    const channel: Channel<Member> = this.#channels.get(id) ?? {
      front: new Feed(id),
      subscribed: this.#backend.store.subscribe(
        this.#followed.keyOf(id),
        ({ before, after, notices }) => {
          if (after) this.#tell(id, channel, before, after)
          else this.#watcher.removed(id, notices as Notice[])
        },
      ),
    }
    this.#channels.set(id, channel)
    channel.front.members.delete(subscriber)
    channel.crowd?.members.delete(subscriber)
    if (canWait && channel.front.members.size >= SERVED_AT_ONCE) {
      channel.crowd ??= new Feed(id)
      channel.relay ??= new Relay(channel.crowd, this.#context.clock, this.#broadcast)
      channel.crowd.members.set(subscriber, false)
    } else channel.front.members.set(subscriber, false)
    return channel.subscribed
  }

  remove(id: string, subscriber: Member): void {
    const { front, crowd } = this.#channels.get(id) ?? {}
    front?.members.delete(subscriber)
    crowd?.members.delete(subscriber)
    if (!front || front.members.size > 0 || crowd?.members.size) return
    this.#channels.delete(id)
    this.#backend.store.unsubscribe(this.#followed.keyOf(id))
  }

  #tell(id: string, { front, relay }: Channel<Member>, before: Thing | null, after: Thing): void {
    const followed = this.#followed
    try {
      const state = followed.stateOf(after)
      const was = before && followed.stateOf(before)
      if (state.version === was?.version) return
      if (was && followed.kind.mayExclude?.(was)) this.#watcher.exclude?.(id, state)
      const view = followed.kind.view?.(state, this.#backend.heartbeat.now())
      if (!view) return
      const grownBy = after.logLength - (before?.logLength ?? 0)
      const log = grownBy > 0 ? [followed.kind.lastEntry?.(state)] : []
      const news = { version: state.version, view, log }
      const eventFor = front.advance(news)
      for (const member of front.members.keys()) member.send(eventFor(member))
      relay?.offer(news, grownBy === log.length)
    } catch (error) {
      reportBug(this.#context, 'A view could not be sent', error)
    }
  }
}
