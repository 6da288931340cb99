import type { Clock, ServerEvent } from '@rpsls/protocol'

export interface Subscriber {
  readonly takesPatches: boolean
  /** One event that is sent to many in a row is encoded once. */
  send(event: ServerEvent): void
}

/** Sends one event to many, at less cost than one by one. */
export type Broadcast = (subscribers: Subscriber[], event: ServerEvent) => void

/** A view, with the entries of the log that it is the first to cover. */
export interface News {
  version: number
  view: ServerEvent
  log: unknown[]
}

interface Crowd<Member> {
  members: ReadonlyMap<Member, unknown>
  advance(news: News): (member: Member) => ServerEvent
}

/** Views that follow each other within this time reach a crowd as one. */
const GATHER_MS = 50
/** A large crowd waits longer, so that it takes about a tenth of the thread at most. */
const GATHER_MS_EACH = 0.25
const SLICE = 100

/** Passes a thing's latest view to a crowd, a slice at a time, so that nobody else waits for it. */
export class Relay<Member extends Subscriber> {
  readonly #crowd: Crowd<Member>
  readonly #clock: Clock
  readonly #broadcast: Broadcast
  #waiting: News | null = null
  #isBusy = false

  constructor(crowd: Crowd<Member>, clock: Clock, broadcast: Broadcast) {
    this.#crowd = crowd
    this.#clock = clock
    this.#broadcast = broadcast
  }

  /** The news replaces any that is waiting, and takes over its entries if the log has gone on. */
  offer(news: News, logGoesOn: boolean): void {
    const earlier = (logGoesOn && this.#waiting?.log) || []
    this.#waiting = { ...news, log: [...earlier, ...news.log] }
    if (!this.#isBusy) this.#gather()
  }

  #gather(): void {
    this.#isBusy = this.#waiting !== null
    if (!this.#isBusy) return
    const gatherMs = Math.max(GATHER_MS, GATHER_MS_EACH * this.#crowd.members.size)
    this.#clock.after(gatherMs, () => {
      const news = this.#waiting
      this.#waiting = null
      if (news) this.#pass(this.#crowd.advance(news), this.#crowd.members.keys())
    })
  }

  #pass(eventFor: (member: Member) => ServerEvent, rest: Iterator<Member, undefined>): void {
    const slices = new Map<ServerEvent, Member[]>()
    let taken = 0
    for (let member; taken < SLICE && (member = rest.next().value); taken++) {
      const event = eventFor(member)
      if (!slices.get(event)?.push(member)) slices.set(event, [member])
    }
    for (const [event, slice] of slices) this.#broadcast(slice, event)
    if (taken < SLICE) this.#gather()
    else this.#clock.after(0, () => this.#pass(eventFor, rest))
  }
}
