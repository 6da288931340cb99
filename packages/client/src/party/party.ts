import {
  cleanRoomCode,
  isTryLater,
  partyMemberSchema,
  partyViewSchema,
  refuse,
  type Cheer,
  type CommandName,
  type ConnectionEvent,
  type PartyMember,
  type PartyView,
  type Payload,
  type Reply,
} from '@rpsls/protocol'
import type { PartySettings } from '@rpsls/rules'
import * as v from 'valibot'
import type { Client } from '../client.ts'
import { retryAfter } from '../connection/retry.ts'
import { LINES, type Line } from '../line.ts'
import { Patches } from '../room/patches.ts'
import { Observable } from '../state/observable.ts'
import type { PartyState } from './state.ts'
import { Thrower } from './thrower.ts'
import { Usher } from './usher.ts'

export interface PartyOptions {
  /** Also follows the match that there is to look at, whenever we have none to play. */
  watchMatches?: boolean
  /** How long a match that has ended stays in the client's table. */
  lingerMs?: number
  /** Leaves the client where it is, for one who only wants to hear when their turn comes. */
  staysPut?: boolean
}

type Entering = 'party:create' | 'party:join' | 'party:watch'

const NOWHERE: PartyState = {
  code: null,
  view: null,
  me: null,
  move: { status: 'none' },
  cheers: null,
  doubtedThrow: null,
  closed: null,
  clockOffset: 0,
}

const NO_PARTIES = refuse('unsupported_protocol', {
  message: 'This server is too old for parties.',
  detail: 'no_parties',
})
const UNREADABLE = refuse('unsupported_protocol', {
  message: 'This party needs a newer version of the game. Update to join in.',
  detail: 'party',
})
const NOT_ENTERED = refuse('not_seated', {
  message: 'No party has been entered.',
  detail: 'not_member',
})
const LEFT = refuse('stale', { message: 'You left before the party answered.', detail: 'left' })

/** Hosts, joins or watches one party through a client, which it moves from match to match. */
export class Party extends Observable<PartyState> {
  readonly client: Client
  readonly #line: Line
  readonly #options: PartyOptions
  readonly #thrower: Thrower
  readonly #usher: Usher
  readonly #patches = new Patches()
  readonly #listener = (event: ConnectionEvent) => this.#hear(event)
  /** Events wait for the answer to a request to enter, which may be older than they are. */
  #held: ConnectionEvent[] = []
  #asking = 0
  /** Rises on leaving, so that an answer to an earlier request is dropped. */
  #visit = 0

  constructor(client: Client, options: PartyOptions = {}) {
    super(NOWHERE)
    const line = LINES.get(client)
    if (!line) throw new TypeError('A party needs a client that connect() has made')
    this.client = client
    this.#line = line
    this.#options = options
    this.#thrower = new Thrower(line, () => this.refresh())
    this.#usher = new Usher(client, line.clock)
  }

  /** Makes a party, and watches it. A host plays only by joining too. */
  create(settings: Partial<PartySettings> = {}): Promise<Reply<{ code: string }>> {
    return this.#enter('party:create', { settings })
  }

  join(code: string): Promise<Reply<{ code: string }>> {
    return this.#enter('party:join', { code: cleanRoomCode(code) })
  }

  watch(code: string): Promise<Reply<{ code: string }>> {
    return this.#enter('party:watch', { code: cleanRoomCode(code) })
  }

  /** Gives our place up. A screen goes on watching. */
  async leave(code = this.state.code): Promise<Reply> {
    const reply = await this.#ask('party:leave', {}, code)
    if (reply.ok && code === this.state.code) this.#losePlace('left')
    return reply
  }

  /** Stops following the party, and keeps our place in it. */
  close(): void {
    this.#visit += 1
    this.#line.listeners.delete(this.#listener)
    void this.#line.requests.request('party:unfollow', {})
    this.update(NOWHERE)
    this.#usher.send(null, 0)
  }

  set(settings: Partial<PartySettings>): Promise<Reply> {
    return this.#ask('party:set', { settings })
  }

  start(): Promise<Reply> {
    return this.#ask('party:start', {})
  }

  stop(): Promise<Reply> {
    return this.#ask('party:stop', {})
  }

  /** Clears the podium. */
  backToLobby(): Promise<Reply> {
    return this.#ask('party:lobby', {})
  }

  /** Closes the party for everyone. The records of its games stay. */
  disband(code = this.state.code): Promise<Reply> {
    return this.#ask('party:close', {}, code)
  }

  remove(playerId: string): Promise<Reply> {
    return this.#ask('party:remove', { player: playerId })
  }

  /** Gives a player a generated name. */
  replaceName(playerId: string): Promise<Reply> {
    return this.#ask('party:rename', { player: playerId })
  }

  /** In `hill`: joins the line, or steps out of it. */
  standInLine(want = true): Promise<Reply> {
    return this.#ask('party:line', { want })
  }

  cheer(cheer: Cheer): Promise<Reply> {
    return this.#ask('party:cheer', { cheer })
  }

  /** Seals a gesture for the open throw, or else for the open round of our match. */
  play(gesture: string): Reply {
    if (!this.state.me?.throw) return this.client.play(gesture)
    const reply = this.#thrower.seal(this.state.me, gesture)
    this.refresh()
    return reply
  }

  /** As the client's `entrust`, for a throw too. */
  entrust({ isLeaving = false } = {}): Reply {
    if (!this.state.me?.throw) return this.client.entrust({ isLeaving })
    const reply = this.#thrower.entrust(this.state.me, isLeaving)
    this.refresh()
    return reply
  }

  /** Sends what is owed. Call it when another tab changes the storage. */
  refresh(): void {
    this.#take({})
  }

  #ask<Name extends CommandName>(
    name: Name,
    fields: Omit<Payload<Name>, 'code'>,
    code = this.state.code,
  ): Promise<Reply> {
    if (code === null) return Promise.resolve(NOT_ENTERED)
    return this.#line.requests.request(name, { ...fields, code } as Payload<Name>)
  }

  async #enter<Name extends Entering>(name: Name, payload: Payload<Name>) {
    const visit = this.#visit
    this.#line.listeners.add(this.#listener)
    this.#asking += 1
    const reply: Reply<{ party?: unknown; me?: unknown }> =
      await this.#line.requests.request<Entering>(name, payload)
    this.#asking -= 1
    const isTooOld = this.client.state.welcome?.features?.includes('party') !== true
    let outcome: Reply<{ code: string }> = LEFT
    if (!reply.ok) outcome = isTooOld && reply.error.code === 'bad_request' ? NO_PARTIES : reply
    else if (visit === this.#visit) outcome = this.#entered(reply)
    if (this.#asking === 0) for (const event of this.#held.splice(0)) this.#hear(event)
    return outcome
  }

  /** An answer is taken whatever its version, since the server may have lost a write. */
  #entered(reply: { party?: unknown; me?: unknown }): Reply<{ code: string }> {
    const view = v.safeParse(partyViewSchema, reply.party)
    const me = v.safeParse(partyMemberSchema, reply.me)
    const code = view.success ? view.output.code : me.success && me.output.code
    if (!code) return UNREADABLE
    const fresh = { ...(code !== this.state.code && NOWHERE), code }
    if (view.success) this.#patches.forget()
    if (me.success) this.#thrower.forgetSent()
    if (view.success) this.#take({ ...fresh, view: view.output })
    if (me.success) this.#take({ ...fresh, me: me.output, closed: null })
    return { ok: true, code }
  }

  #hear(event: ConnectionEvent): void {
    const { code, view, me } = this.state
    if (event.name === 'welcome') {
      if (view) void this.#return('party:watch')
      if (me) void this.#return('party:join')
    } else if (this.#asking > 0) this.#held.push(event)
    else if (event.name === 'patch') {
      if (!view || event.payload[0] !== code) return
      const rebuilt = v.safeParse(partyViewSchema, this.#patches.apply(event.payload))
      if (rebuilt.success) this.#see(rebuilt.output)
      else if (event.payload[1] >= view.version) void this.#return('party:watch')
    } else if ('payload' in event && 'code' in event.payload && event.payload.code === code) {
      if (event.name === 'party') this.#see(event.payload)
      if (event.name === 'party:me') this.#seeMe(event.payload)
      if (event.name === 'party:cheers') this.update({ cheers: event.payload.cheers })
      if (event.name === 'closed') this.#losePlace(event.payload.reason)
    }
  }

  #see(view: PartyView): void {
    if (view.version >= (this.state.view?.version ?? Infinity)) this.#take({ view })
  }

  #seeMe(me: PartyMember): void {
    if (me.version > (this.state.me?.version ?? Infinity)) this.#take({ me })
  }

  /** The server keeps nothing for a connection that has gone, so returning is asking again. */
  async #return(name: 'party:join' | 'party:watch'): Promise<void> {
    const { code, view, me } = this.state
    const { requests, clock } = this.#line
    if (!code || !(name === 'party:join' ? me : view) || !requests.isUp) return
    const reply = await this.#enter(name, { code })
    if (reply.ok || this.state.code !== code) return
    if (isTryLater(reply.error)) retryAfter(clock, reply.error, () => void this.#return(name))
    else this.#losePlace(reply.error.code === 'room_not_found' ? 'expired' : reply.error.code)
  }

  #losePlace(closed: string): void {
    this.#take({ me: null, closed, ...(closed === 'expired' && { view: null }) })
  }

  #take(changes: Partial<PartyState>): void {
    const { me, view, move, clockOffset } = { ...this.state, ...changes }
    const thrower = this.#thrower
    if (changes.me) thrower.review(changes.me)
    if (me) thrower.sendOwed(me)
    const nextMove = thrower.moveState(me)
    const latest = changes.me ?? changes.view
    // The client hears first, so that whoever sees the new state finds it on its way.
    const { watchMatches, staysPut, lingerMs = 0 } = this.#options
    const watched = watchMatches ? sightOf(me, view, this.client.state.table?.room.code) : null
    const room = staysPut ? null : (me?.room ?? watched)
    const spareMs = (((me ?? view)?.settings.moveSeconds ?? 0) * 1000) / 3
    this.#usher.send(room ? { room, plays: room === me?.room } : null, Math.min(lingerMs, spareMs))
    this.update({
      ...changes,
      move: JSON.stringify(nextMove) === JSON.stringify(move) ? move : nextMove,
      doubtedThrow: thrower.doubted?.game === me?.game ? (thrower.doubted?.round ?? null) : null,
      clockOffset: latest ? latest.now - this.#line.clock.now() : clockOffset,
    })
  }
}

/** A screen stays with a match until it ends. */
function sightOf(me: PartyMember | null, view: PartyView | null, current?: string): string | null {
  if (!view) return me?.watch ?? null
  const isOn =
    view.phase === 'playing' && view.pairings.some(({ room, by }) => room === current && !by)
  return isOn ? (current ?? null) : view.spotlight
}
