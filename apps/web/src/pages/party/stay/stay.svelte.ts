import type { Client, TableState } from '@rpsls/client'
import { Party, type PartyState } from '@rpsls/client/party'
import {
  looksLikeRoomCode,
  partyDoorSchema,
  refuse,
  type PartyDoor,
  type Problem,
  type Reply,
} from '@rpsls/protocol'
import * as v from 'valibot'
import { callPlayer } from '../../../device/attention.ts'
import { preferences } from '../../../device/preferences.ts'
import { keepAwake } from '../../../device/wake-lock.ts'
import { Presenter } from '../../../match/model/presenter.svelte.ts'
import { withoutReported } from '../../../moderation/reported.ts'
import { roomRoute } from '../../../navigation/route.ts'
import { router } from '../../../navigation/router.svelte.ts'
import { readGuarded, readRoom } from '../../../online/api.ts'
import { untilReached } from '../../../online/until-reached.ts'
import { modelOf } from '../../../play/table-model.ts'
import { overlay } from '../../../ui/overlay.svelte.ts'
import { words } from '../../../words/words.ts'

/** Time for the last round's show, and to take in who won. */
const LINGER_MS = 3200

const NOT_FOUND = refuse('room_not_found', { detail: 'party' })

type Step =
  | { name: 'looking' | 'away' | 'inside' }
  /** Only a click takes a place, so that a link's preview never does. */
  | { name: 'door'; door: PartyDoor }
  | { name: 'refused'; problem: Problem }

/** One stay at a party's address: finding the way in, following the party, and going away. */
export class Stay {
  step = $state.raw<Step>({ name: 'looking' })
  readonly state: PartyState
  #told: PartyState
  /** The match that is played or watched. */
  table = $state.raw<TableState | null>(null)
  /** A throw has just ended. */
  isThrowFresh = $state(false)
  readonly party: Party
  readonly presenter: Presenter
  readonly code: string
  readonly #ended = new AbortController()
  readonly #unsubscribes: (() => void)[]
  #freshTimer: number | undefined
  #hush: (() => void) | undefined

  constructor(client: Client, code: string, onlyWatches: boolean) {
    const party = new Party(client, { watchMatches: true, lingerMs: LINGER_MS })
    this.party = party
    this.code = code
    this.#told = $state.raw(party.state)
    this.state = $derived(withoutReported(this.#told))
    this.presenter = new Presenter((move) => client.play(move).ok)
    this.#unsubscribes = [
      party.subscribe((state) => this.#follow(state)),
      client.subscribe(({ table }) => this.#show(table?.room.game ? table : null)),
    ]
    const { signal } = this.#ended
    document.addEventListener('visibilitychange', () => document.hidden && this.#entrust(), {
      signal,
    })
    addEventListener('pagehide', () => this.#entrust(), { signal })
    // Another tab may have sealed a throw.
    addEventListener('storage', () => party.refresh(), { signal })
    keepAwake(true, 'party')
    void this.#arrive(onlyWatches)
  }

  get isHost(): boolean {
    return this.state.view?.host === this.party.client.playerId
  }

  /** The podium waits until the last round or throw has had its moment. */
  get isSettled(): boolean {
    const { phase } = this.state.view ?? this.state.me ?? {}
    return phase === 'over' && !this.presenter.match && !this.isThrowFresh
  }

  join(): Promise<void> {
    return this.#enter(() => this.party.join(this.code))
  }

  /** The place is kept, so the link leads back in. */
  end(): void {
    this.#entrust()
    this.#ended.abort()
    this.#hush?.()
    clearTimeout(this.#freshTimer)
    for (const unsubscribe of this.#unsubscribes) unsubscribe()
    keepAwake(false, 'party')
    this.party.close()
  }

  async #arrive(onlyWatches: boolean): Promise<void> {
    const { party, code } = this
    const watch = () => this.#enter(() => party.watch(code))
    if (!looksLikeRoomCode(code)) return this.#turnAway(NOT_FOUND.error)
    if (onlyWatches) return watch()
    const { playerId } = party.client
    const reply = await this.#insist(() => readGuarded(`parties/${code}/door?player=${playerId}`))
    if (!reply) return
    if (!reply.ok) return this.#turnAway(reply.error)
    const { success, output: door } = v.safeParse(partyDoorSchema, reply.body)
    if (!success) return this.#turnAway(refuse('unsupported_protocol').error)
    const isHost = door.host === playerId
    if (!isHost && !door.isMember) this.step = { name: 'door', door }
    await Promise.all([isHost && watch(), door.isMember && this.join()])
  }

  async #enter(ask: () => Promise<Reply>): Promise<void> {
    const reply = await this.#insist(ask)
    if (reply?.ok) this.step = { name: 'inside' }
    else if (reply) await this.#turnAway(reply.error)
  }

  /** A room that the first release made may have a code like a party's. */
  async #turnAway(problem: Problem): Promise<void> {
    const isRoom = problem.code === 'room_not_found' && (await readRoom(this.code)).ok
    if (this.#ended.signal.aborted) return
    if (isRoom) router.go(roomRoute(this.code), 'replaceState')
    else this.step = { name: 'refused', problem }
  }

  #insist<Fields>(ask: () => Promise<Reply<Fields>>): Promise<Reply<Fields> | null> {
    return untilReached(ask, () => (this.step = { name: 'away' }), this.#ended.signal)
  }

  #follow(state: PartyState): void {
    const before = this.#told
    this.#told = state
    const [was, is] = [before.view ?? before.me, state.view ?? state.me]
    if (was && is?.lastThrow && is.lastThrow.seal !== was.lastThrow?.seal) {
      this.isThrowFresh = true
      clearTimeout(this.#freshTimer)
      this.#freshTimer = window.setTimeout(() => (this.isThrowFresh = false), LINGER_MS)
    }
    const need = needOf(state)
    if (need === needOf(before)) return
    this.#hush?.()
    if (!need) return
    overlay.close()
    const why = state.me?.room ? words.party.matchReady : words.party.throwNow
    this.#hush = callPlayer(words.app.title({ page: why }))
  }

  #show(table: TableState | null): void {
    const { presenter } = this
    const match = withoutReported(modelOf(table))
    // The ring is about to appear by itself, where a finger may be aiming at a cheer.
    if (match && match.id !== presenter.match?.id) presenter.startBurst()
    // A room full of phones that all watch one match would be a din.
    presenter.isMuted = table?.seat === null && !this.party.state.view
    presenter.see(match)
    this.table = table
  }

  /** A hidden page may be frozen or closed with no further warning. */
  #entrust(): void {
    if (preferences.now.entrustsMove) this.party.entrust({ isLeaving: true })
  }
}

function needOf({ me }: PartyState): string | null {
  return me?.room ?? (me?.throw ? `${me.game}:${me.throw.round}` : null)
}
