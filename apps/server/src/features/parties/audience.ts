import { memberViews, type Party } from '@rpsls/party'
import type { CloseReason, PartyMember } from '@rpsls/protocol'
import { Alarm } from '../../engine/alarm.ts'
import { Relay, type Broadcast } from '../../engine/relay.ts'
import { reportBug } from '../../engine/runner.ts'
import { Feed } from '../../engine/subscriptions.ts'
import type { Backend } from '../../ports/backend.ts'
import type { Context } from '../../ports/context.ts'
import type { Caller } from '../caller.ts'
import type { Parties } from './parties.ts'

const PHONE_SPACING_MS = 100
const SCREEN_SPACING_MS = 250
/** After this many phones, everything else has a turn. */
const SLICE = 100
const RETRY_MS = 1000

export interface AudienceHost {
  parties: Parties
  backend: Backend
  context: Context
  broadcast: Broadcast
  /** A phone's player is no longer a member. */
  dismiss(caller: Caller, reason: CloseReason): void
}

/** The phones and the screens that follow one party on this node. */
export class Audience {
  /** What each phone was last told. */
  readonly phones = new Map<Caller, { version: number; gist: string }>()
  readonly screens: Feed<Caller>
  readonly tellPhones: () => void
  readonly tellScreens: () => void
  readonly #host: AudienceHost
  readonly #code: string
  readonly #alarms: Alarm[] = []
  #views: { party: Party; of: ReturnType<typeof memberViews> } | undefined

  constructor(code: string, host: AudienceHost) {
    this.#host = host
    this.#code = code
    this.screens = new Feed(code)
    const relay = new Relay(this.screens, host.context.clock, host.broadcast)
    this.tellPhones = this.#spaced(PHONE_SPACING_MS, (party) => this.#tellPhones(party))
    this.tellScreens = this.#spaced(SCREEN_SPACING_MS, async (party) => {
      if (this.screens.members.size === 0) return
      const view = { name: 'party', payload: await host.parties.viewOf(party) } as const
      relay.offer({ version: party.version, view, log: [] }, true)
    })
  }

  /** Null if the caller is no member. */
  addPhone(caller: Caller, party: Party): PartyMember | null {
    const me = this.#viewOf(party, caller)
    if (me) this.phones.set(caller, { version: me.version, gist: gistOf(me) })
    return me
  }

  async stop(): Promise<void> {
    await Promise.all(this.#alarms.map((alarm) => alarm.stop()))
  }

  /** A phone hears only of changes to its own view. */
  async #tellPhones(party: Party): Promise<void> {
    for (const [at, caller] of [...this.phones.keys()].entries()) {
      if (at > 0 && at % SLICE === 0)
        await new Promise<void>((resolve) => this.#host.context.clock.after(0, resolve))
      const told = this.phones.get(caller)
      if (!told || party.version <= told.version) continue
      const me = this.addPhone(caller, party)
      if (!me)
        this.#host.dismiss(caller, party.removed.includes(caller.player.id) ? 'removed' : 'left')
      else if (this.phones.get(caller)?.gist !== told.gist)
        caller.send({ name: 'party:me', payload: me })
    }
  }

  #viewOf(party: Party, { player }: Caller): PartyMember | null {
    if (this.#views?.party !== party) this.#views = { party, of: memberViews(party) }
    return this.#views.of(player.id, this.#host.backend.heartbeat.now())
  }

  /** Tells at once if it has been quiet, and otherwise gathers the changes. */
  #spaced(spacingMs: number, tell: (party: Party) => unknown): () => void {
    const { parties, context } = this.#host
    let toldAt = -Infinity
    const alarm = new Alarm(context.clock, async () => {
      try {
        toldAt = context.clock.now()
        const party = await parties.runner.peek(this.#code)
        if (party) await tell(party)
        return null
      } catch (error) {
        reportBug(context, 'A party could not be shown', error)
        return RETRY_MS
      }
    })
    this.#alarms.push(alarm)
    return () => alarm.wakeIn(Math.max(toldAt + spacingMs - context.clock.now(), 0))
  }
}

function gistOf(me: PartyMember): string {
  return JSON.stringify({ ...me, version: 0, now: 0 })
}
