import { saveToken, type Client, type ClientState, type Halt, type TableState } from '@rpsls/client'
import {
  isToken,
  looksLikeRoomCode,
  refuse,
  type Refusal,
  type Reply,
  type RoomView,
} from '@rpsls/protocol'
import { playerIdOf } from '@rpsls/rules'
import { SERVER } from '../../device/addresses.ts'
import { identity } from '../../device/identity.ts'
import { Presenter } from '../../match/model/presenter.svelte.ts'
import { router } from '../../navigation/router.svelte.ts'
import { readRoom } from '../../online/api.ts'
import { remember } from '../../online/history.ts'
import { online } from '../../online/online.svelte.ts'
import { untilReached } from '../../online/until-reached.ts'
import { modelOf } from '../../play/table-model.ts'
import { Calls } from './calls.ts'
import { takeSeatToken } from './seat-link.ts'

export type Role = 'player' | 'spectator'

type Step =
  | Obstacle
  | { name: 'looking' }
  /** The server does not answer, and is being asked again. */
  | { name: 'away' }
  /** A seat is free. Only a click takes it, so that a link's preview never does. */
  | { name: 'door'; room: RoomView }
  /** The link carries another device's seat. */
  | { name: 'handover'; token: string; player: string }
  | { name: 'inside'; table: TableState }

export type Obstacle =
  | { name: 'refused'; problem: Refusal['error'] }
  | { name: 'closed'; reason: string }
  | { name: 'halted'; halt: Halt }

/** One stay at a room's address: finding the way in, following the room, and leaving it. */
export class Visit {
  step = $state.raw<Step>({ name: 'looking' })
  readonly presenter: Presenter
  readonly client: Client
  readonly #code: string
  readonly #role: Role
  readonly #unsubscribe: () => void
  readonly #calls = new Calls()
  readonly #ended = new AbortController()

  constructor(client: Client, code: string, role: Role) {
    this.client = client
    this.presenter = new Presenter((move) => client.play(move).ok)
    this.#code = code
    this.#role = role
    this.#unsubscribe = client.subscribe((state) => this.#follow(state))
    if (this.step.name === 'looking') void this.#arrive()
  }

  async enter(): Promise<void> {
    const way = this.#role === 'player' ? 'join' : 'watch'
    const reply = await this.#insist(() => this.client[way](this.#code))
    if (reply && !reply.ok) this.#turnAway(reply)
  }

  async takeOver({ token, player }: { token: string; player: string }): Promise<void> {
    saveToken(identity.storage, SERVER, token)
    identity.rename(player)
    await online.hangUp()
    router.reopen()
  }

  /** The seat is kept, so the browser's Forward button leads back into the match. */
  end(): void {
    this.#ended.abort()
    this.#calls.stop()
    this.#unsubscribe()
    const followed = this.client.state.table?.room.code ?? this.#code
    if (followed === this.#code) void this.client.leave()
  }

  async #arrive(): Promise<void> {
    const token = takeSeatToken()
    const isCode = looksLikeRoomCode(this.#code)
    if (isCode && this.#role === 'spectator') return this.enter()

    const reply = isCode ? await this.#insist(() => readRoom(this.#code)) : refuse('room_not_found')
    if (!reply) return
    if (reply.ok) await this.#approach(reply.room, token)
    // An older server gives no detail and reads no token, but its socket lets the seated past.
    else if (reply.error.code === 'rate_limited' && !reply.error.detail) await this.enter()
    else this.#turnAway(reply)
  }

  async #approach(room: RoomView, token: string | null): Promise<void> {
    const seatOf = (id: string) => room.seats.find((seated) => seated?.id === id)
    const carried = token && isToken(token) ? seatOf(playerIdOf(token)) : null
    if (token && carried && carried.id !== this.client.playerId) {
      this.step = { name: 'handover', token, player: carried.name }
    } else if (seatOf(this.client.playerId)) await this.enter()
    else if (room.match || room.seats[1]?.online) this.#turnAway(refuse('room_full'))
    else this.step = { name: 'door', room }
  }

  #insist<Fields>(ask: () => Promise<Reply<Fields>>): Promise<Reply<Fields> | null> {
    return untilReached(ask, () => (this.step = { name: 'away' }), this.#ended.signal)
  }

  #turnAway({ error: problem }: Refusal): void {
    this.step = { name: 'refused', problem }
  }

  #follow({ table, closed, ticket, matched }: ClientState): void {
    if (table?.room.code === this.#code) {
      // The ring is about to appear by itself, where a finger may be aiming at another button.
      const isUnasked = this.step.name === 'inside' || matched?.code === this.#code
      if (isUnasked && table.room.match && !this.presenter.match) this.presenter.startBurst()
      this.step = table.halt ? { name: 'halted', halt: table.halt } : { name: 'inside', table }
      this.presenter.see(modelOf(table))
      remember(table)
      this.#calls.see(table)
      // A pairing must not pull the player out of a match with a person.
      const { match, seats } = table.room
      const isWithPerson = table.seat !== null && match && !match.result && !seats[1]?.bot
      if (ticket && isWithPerson) void this.client.leaveQueue()
    } else if (closed?.code === this.#code && this.step.name === 'inside') {
      this.step = { name: 'closed', reason: closed.reason }
      this.#calls.stop()
    }
  }
}
