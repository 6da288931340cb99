import {
  cleanRoomCode,
  entrySchema,
  isPlainObject,
  isTryLater,
  refuse,
  roomViewSchema,
  roundSchema,
  withoutRemovedStake,
  type Entry,
  type Payload,
  type Problem,
  type Reply,
  type ViewPatch,
} from '@rpsls/protocol'
import type { Settings } from '@rpsls/rules'
import * as v from 'valibot'
import { mismatch, type Halt } from '../state/halt.ts'
import { SealedMoves } from '../storage/sealed-moves.ts'
import type { RequestQueue } from '../connection/request-queue.ts'
import { retryAfter } from '../connection/retry.ts'
import type { Secret, Secrets } from '../storage/secrets.ts'
import { Patches } from './patches.ts'
import { Table, type TableHost } from './table.ts'
import { whyUnreadable } from '../verify/unreadable.ts'

const LEFT = 'You left before the room answered.'

export type Entered = Reply<{ code: string }>
/** The seat's secrets from before a room was asked for, or null to watch it. */
type Stored = Secret[] | null

export interface FollowerHost extends Omit<TableHost, 'isCurrent' | 'catchUp'> {
  requests: RequestQueue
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
  readonly #patches = new Patches()
  #isBehind = false
  /** Rises on leaving, so that an answer to an earlier request is dropped. */
  #visit = 0
  #cancelRetry: (() => void) | undefined

  constructor(host: FollowerHost) {
    this.#host = host
  }

  create(options: Payload<'room:create'>): Promise<Entered> {
    // An older server refuses a setting that it does not know, even at its default.
    const settings = { ...options.settings, turnDays: options.settings?.turnDays ?? undefined }
    return this.#ask(this.#host.requests.request('room:create', { ...options, settings }), [])
  }

  enter(
    typedCode: string,
    command: 'room:join' | 'room:watch',
    settings?: Settings,
  ): Promise<Entered> {
    const code = cleanRoomCode(typedCode)
    const stored = command === 'room:join' ? this.#host.secrets.ofRoom(code) : null
    return this.#ask(
      this.#host.requests.request(command, settings ? { code, settings } : { code }),
      stored,
      code,
    )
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
    this.hear(sent, (table) => this.#show(table, sent))
  }

  seePatch(patch: ViewPatch): void {
    const [code, from, , skipped] = patch
    this.hear({ code }, (table) => {
      const view = this.#patches.apply(patch)
      if (view !== undefined) this.#show(table, view, skipped)
      // One that starts from an older view is only late, or a repeat.
      else if (!this.#isBehind && from >= table.state.room.version) this.catchUp()
    })
  }

  catchUp(): void {
    const { table } = this
    this.#isBehind = table !== null
    if (!table || this.#asking > 0 || !this.#host.requests.isUp) return
    this.#cancelRetry?.()
    // A guest who has not begun must not be seated again under terms that they never saw.
    const { seat, room } = table.state
    const shown = seat === 1 && !room.match ? room.settings : undefined
    void this.enter(table.code, table.moves ? 'room:join' : 'room:watch', shown)
  }

  #show(table: Table, sent: unknown, skipped?: unknown): void {
    const view = v.safeParse(roomViewSchema, sent)
    const rounds = v.safeParse(v.array(roundSchema), skipped ?? [])
    if (!view.success || !rounds.success) table.stop(whyUnreadable(sent))
    else if (!this.#isBehind) table.see(withoutRemovedStake(view.output), rounds.output)
  }

  async #ask(request: Promise<Reply<Entry>>, stored: Stored, askedCode?: string): Promise<Entered> {
    const visit = this.#visit
    this.#asking += 1
    const reply = await request
    this.#asking -= 1

    let outcome: Entered = refuse('stale', { message: LEFT, detail: 'left' })
    if (visit === this.#visit) {
      outcome = reply.ok ? this.#seat(reply, stored, askedCode) : reply
      if (!reply.ok) this.#turnedAway(reply.error, askedCode)
    }
    if (this.#asking === 0) for (const hear of this.#held.splice(0)) hear()
    this.#host.changed()
    return outcome
  }

  #seat(sent: Entry, stored: Stored, askedCode?: string): Entered {
    const { success, output } = v.safeParse(entrySchema, sent)
    if (!success) return this.#unusable(whyUnreadable(sent.room), askedCode)
    const entry = { ...output, room: withoutRemovedStake(output.room) }
    const { code } = entry.room
    if (code !== (askedCode ?? code)) {
      return this.#unusable(mismatch('terms', 'this is another room'), askedCode)
    }

    const held = this.table?.code === code ? this.table.moves : null
    const moves = stored && (held ?? new SealedMoves(this.#host.secrets, code))
    moves?.recall(stored ?? [])
    if (this.table?.code !== code || this.table.moves !== moves) {
      this.table?.dispose()
      const isCurrent = () => this.#host.requests.isUp && this.#asking === 0 && !this.#isBehind
      const host = { ...this.#host, isCurrent, catchUp: () => this.catchUp() }
      this.table = new Table(host, entry, moves)
    }
    this.#isBehind = false
    this.#patches.forget()
    this.table.enter(entry)
    return { ok: true, code }
  }

  #unusable(halt: Halt, askedCode?: string): Entered {
    // The server has moved us to a room that we can't follow, so we go back, or out.
    if (!this.table) void this.#host.requests.request('room:leave', {})
    else if (this.table.code === askedCode) this.table.stop(halt)
    else this.catchUp()
    return { ok: false, error: { code: halt.kind, message: halt.message, detail: halt.detail } }
  }

  #turnedAway(problem: Problem, askedCode?: string): void {
    if (!this.table) return
    if (askedCode !== this.table.code) {
      // An unanswered request may have gone through, and moved us out of this room.
      if (this.#isBehind || problem.code === 'unavailable') this.catchUp()
    } else if (isTryLater(problem)) {
      this.#isBehind = true
      this.#cancelRetry = retryAfter(this.#host.clock, problem, () => this.catchUp())
    } else if (this.#isBehind && this.#asking === 0) {
      // Not while another room is asked for: dropping this one would drop that answer too.
      this.#host.gone(problem)
    }
  }
}
