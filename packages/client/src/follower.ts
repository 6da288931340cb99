import {
  cleanRoomCode,
  isPlainObject,
  isTryLater,
  refuse,
  type Entry,
  type Payload,
  type Problem,
  type Reply,
} from '@rpsls/protocol'
import { mismatch, type Halt } from './halt.ts'
import { Hand } from './hand.ts'
import type { Line } from './line.ts'
import { retryAfter } from './retry.ts'
import type { Secrets } from './secrets.ts'
import { Table, type TableHost } from './table.ts'
import { readEntry, readView } from './witness.ts'

export type Entered = Reply<{ code: string }>

export interface FollowerHost extends Omit<TableHost, 'isCurrent' | 'catchUp'> {
  line: Line
  secrets: Secrets
  /** The room can no longer be followed. */
  gone(problem: Problem): void
}

/** Gets into a room, and back into it after a reconnect or a gap in the views. */
export class Follower {
  table: Table | null = null
  readonly #host: FollowerHost
  /** Requests for a room that are unanswered. Events wait for the answer, which may be newer. */
  #asking = 0
  readonly #held: (() => void)[] = []
  #isBehind = false
  /** Rises on leaving, so that an answer to an earlier request is dropped. */
  #visit = 0
  #cancelRetry: (() => void) | undefined

  constructor(host: FollowerHost) {
    this.#host = host
  }

  create(options: Payload<'room:create'>): Promise<Entered> {
    const handFor = (code: string) => new Hand(this.#host.secrets, code)
    return this.#ask(this.#host.line.request('room:create', options), handFor)
  }

  enter(typedCode: string, command: 'room:join' | 'room:watch'): Promise<Entered> {
    const code = cleanRoomCode(typedCode)
    const stored = this.#host.secrets.ofRoom(code)
    const handFor = () => {
      if (command === 'room:watch') return null
      const held = this.table?.code === code ? this.table.hand : null
      const hand = held ?? new Hand(this.#host.secrets, code)
      hand.recall(stored)
      return hand
    }
    return this.#ask(this.#host.line.request(command, { code }), handFor, code)
  }

  drop(): void {
    this.#visit += 1
    this.#isBehind = false
    this.#cancelRetry?.()
    this.table?.dispose()
    this.table = null
  }

  /** Hands an event to the table of the room that it names, if that is the one being followed. */
  hear(payload: unknown, deliver: (table: Table) => void): void {
    if (this.#asking > 0) this.#held.push(() => this.hear(payload, deliver))
    else if (this.table && isPlainObject(payload) && payload.code === this.table.code) {
      deliver(this.table)
    }
  }

  see(sent: unknown): void {
    this.hear(sent, (table) => {
      const view = readView(sent)
      if ('halt' in view) table.stop(view.halt)
      else if (!this.#isBehind) table.see(view.value)
    })
  }

  catchUp(): void {
    const { table } = this
    this.#isBehind = table !== null
    if (!table || this.#asking > 0 || !this.#host.line.isUp) return
    this.#cancelRetry?.()
    void this.enter(table.code, table.hand ? 'room:join' : 'room:watch')
  }

  async #ask(
    request: Promise<Reply<Entry>>,
    handFor: (code: string) => Hand | null,
    askedCode?: string,
  ): Promise<Entered> {
    const visit = this.#visit
    this.#asking += 1
    const reply = await request
    this.#asking -= 1

    let outcome: Entered = refuse('stale', { message: 'You left before the room answered.' })
    if (visit === this.#visit) {
      outcome = reply.ok ? this.#seat(reply, handFor, askedCode) : reply
      if (!reply.ok) this.#turnedAway(reply.error, askedCode)
    }
    if (this.#asking === 0) for (const hear of this.#held.splice(0)) hear()
    this.#host.changed()
    return outcome
  }

  #seat(sent: Entry, handFor: (code: string) => Hand | null, askedCode?: string): Entered {
    const entry = readEntry(sent)
    if ('halt' in entry) return this.#unusable(entry.halt, askedCode)
    const { code } = entry.value.room
    if (code !== (askedCode ?? code))
      return this.#unusable(mismatch('this is another room'), askedCode)

    const hand = handFor(code)
    if (this.table?.code !== code || this.table.hand !== hand) {
      this.table?.dispose()
      this.table = new Table(this.#tableHost(), entry.value, hand)
    }
    this.#isBehind = false
    this.table.enter(entry.value)
    return { ok: true, code }
  }

  #unusable(halt: Halt, askedCode?: string): Entered {
    // The server has moved us to a room that we can't follow, so we go back, or out.
    if (!this.table) void this.#host.line.request('room:leave', {})
    else if (this.table.code === askedCode) this.table.stop(halt)
    else this.catchUp()
    return { ok: false, error: { code: halt.kind, message: halt.message } }
  }

  #turnedAway(problem: Problem, askedCode?: string): void {
    if (!this.table) return
    if (askedCode !== this.table.code) {
      // An unanswered request may have gone through, and moved us out of this room.
      if (this.#isBehind || problem.code === 'unavailable') this.catchUp()
    } else if (isTryLater(problem)) {
      this.#isBehind = true
      this.#cancelRetry = retryAfter(this.#host.clock, problem, () => {
        this.catchUp()
      })
    } else if (this.#isBehind && this.#asking === 0) {
      // Not while another room is asked for: dropping this one would drop that answer too.
      this.#host.gone(problem)
    }
  }

  #tableHost(): TableHost {
    return {
      ...this.#host,
      isCurrent: () => this.#host.line.isUp && this.#asking === 0 && !this.#isBehind,
      catchUp: () => {
        this.catchUp()
      },
    }
  }
}
