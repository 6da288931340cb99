import {
  memberOf,
  openGameOf,
  partyKind,
  partyViewOf,
  type Party,
  type PartyAction,
} from '@rpsls/party'
import {
  newPartyCode,
  refuse,
  type Censor,
  type OpenGame,
  type PartyView,
  type Reply,
} from '@rpsls/protocol'
import type { Named, PartyRecord, PartySettings, Throw } from '@rpsls/rules'
import { EffectLane } from '../../engine/effect-lane.ts'
import { Runner, UNAVAILABLE } from '../../engine/runner.ts'
import type { Backend } from '../../ports/backend.ts'
import type { Context } from '../../ports/context.ts'
import type { Limits } from '../limits/limits.ts'
import { makeWay } from '../limits/make-way.ts'

const PARTIES_LISTED = 30

export type PartyRunner = Runner<Party, PartyAction, Throw>

type RoomReader = { read(code: string): Promise<unknown> }

/** Makes parties within the limits on them, reads them, and keeps their finished games. */
export class Parties {
  readonly runner: PartyRunner
  readonly #records: EffectLane<PartyRecord>
  readonly #rooms: RoomReader
  readonly #backend: Backend
  readonly #context: Context
  readonly #limits: Limits

  constructor(
    rooms: RoomReader,
    backend: Backend,
    context: Context,
    limits: Limits,
    censor: Censor,
  ) {
    const step: typeof partyKind.step = (party, action, world) =>
      partyKind.step(party, action, { ...world, censor })
    this.runner = new Runner({ ...partyKind, step }, backend, context)
    const record = (games: PartyRecord[]) => backend.archive.partyGames.record(games)
    this.#records = new EffectLane('party-record', record, this.runner, backend, context, {
      failing: 'Finished party games are waiting to be archived',
      mended: 'Finished party games are being archived again',
    })
    this.#rooms = rooms
    this.#backend = backend
    this.#context = context
    this.#limits = limits
  }

  /** At a limit, the oldest party that nobody has used makes way. */
  async create(host: string, settings: PartySettings): Promise<Reply<{ code: string }>> {
    const { runner } = this
    const { store } = this.#backend
    const { parties, partiesPerHost } = this.#limits
    if (
      !(await makeWay(runner, store, {
        index: runner.keyOf(`hosted:${host}`),
        limit: partiesPerHost,
      }))
    ) {
      const message = `You host ${partiesPerHost} parties, which is the limit. Use one of them again.`
      return refuse('rate_limited', { message, detail: 'parties_of_host', limit: partiesPerHost })
    }
    const all = { index: runner.dueIndex, limit: parties, evictable: runner.keyOf('unused') }
    if (!(await makeWay(runner, store, all))) {
      const message = `The server is at its limit of ${parties} parties. Try again later.`
      return refuse('server_full', { message, detail: 'parties', limit: parties })
    }
    const code = newPartyCode(this.#context.random)
    // Only a room that the first release made can have it.
    if (await this.#rooms.read(code)) return this.create(host, settings)
    const reply = await runner.act(code, { name: 'create', code, host, settings })
    if (reply.ok) return { ok: true, code }
    return reply.error.code === 'stale' ? this.create(host, settings) : reply
  }

  async onlineIn({ code, members }: Party): Promise<string[]> {
    const ids = members.map(({ id }) => id)
    const counts = await this.#backend.attendance.ofEach(ids.map((id) => attendanceKey(code, id)))
    return ids.filter((_, at) => counts[at])
  }

  async viewOf(party: Party): Promise<PartyView> {
    const online = new Set(await this.onlineIn(party))
    return partyViewOf(party, this.#backend.heartbeat.now(), online)
  }

  async hasPlace(code: string, playerId: string): Promise<boolean> {
    const party = await this.runner.peek(code)
    return party !== null && (party.host === playerId || memberOf(party, playerId) !== undefined)
  }

  async rename(player: Named): Promise<Reply> {
    const codes = await this.#codesOf(player.id)
    const replies = codes.map((code) => this.runner.act(code, { name: 'retype', player }))
    return (await Promise.all(replies)).includes(UNAVAILABLE) ? UNAVAILABLE : { ok: true }
  }

  async gamesOf(playerId: string): Promise<OpenGame[]> {
    const found = await Promise.all(
      (await this.#codesOf(playerId)).map((code) => this.runner.read(code)),
    )
    return found.flatMap((party) => (party && openGameOf(party.state, playerId, party.now)) ?? [])
  }

  /** As JSON. It looks in the lane first: a game leaves that only once it is in the archive. */
  async record(gameId: string): Promise<string | null> {
    const waiting = await this.#records.find(gameId)
    return waiting ? JSON.stringify(waiting) : this.#backend.archive.partyGames.find(gameId)
  }

  /** Archives the finished games that are waiting. */
  catchUp(): Promise<void> {
    return this.#records.catchUp()
  }

  async stop(): Promise<void> {
    await Promise.all([this.#records.stop(), this.runner.stop()])
  }

  /** The parties that a player hosts or has joined. */
  async #codesOf(playerId: string): Promise<string[]> {
    const { runner } = this
    const keys = await this.#backend.store.range(runner.keyOf(`of:${playerId}`), 0, PARTIES_LISTED)
    return keys.map(({ key }) => runner.idOf(key))
  }
}

export function attendanceKey(code: string, playerId: string): string {
  return `${code}:${playerId}`
}
