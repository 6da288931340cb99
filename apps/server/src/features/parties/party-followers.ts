import { partyKind, type Party } from '@rpsls/party'
import {
  refuse,
  type CloseReason,
  type PartyMember,
  type PartyView,
  type Reply,
} from '@rpsls/protocol'
import type { Caller } from '../caller.ts'
import { Audience, type AudienceHost } from './audience.ts'
import { attendanceKey } from './parties.ts'

const NOT_FOUND = { ok: false, error: partyKind.notFound } as const

interface Channel {
  audience: Audience
  subscribed: Promise<void>
  /** Callers who are on their way in. */
  entering: number
}

/** Who follows which party on this node. A connection follows one, as a phone, a screen or both. */
export class PartyFollowers {
  readonly #host: AudienceHost
  readonly #channels = new Map<string, Channel>()
  readonly #following = new Map<Caller, string>()

  constructor(parts: Omit<AudienceHost, 'dismiss'>) {
    this.#host = { ...parts, dismiss: (caller, reason) => this.#dismiss(caller, reason) }
    parts.backend.attendance.watch((key) => this.audienceOf(key.split(':')[0] ?? '')?.tellScreens())
  }

  codes(): string[] {
    return [...this.#channels.keys()]
  }

  codeOf(caller: Caller): string | undefined {
    return this.#following.get(caller)
  }

  audienceOf(code: string): Audience | undefined {
    return this.#channels.get(code)?.audience
  }

  join(caller: Caller, code: string): Promise<Reply<{ me: PartyMember }>> {
    const { id, name, program } = caller.player
    const player = { id, name, ...(program && { program }) }
    return this.#enter(caller, code, { name: 'join', player }, (audience, party) => {
      const isNew = !audience.phones.has(caller)
      const me = audience.addPhone(caller, party)
      if (me && isNew) this.#host.backend.attendance.add(attendanceKey(code, id), 1)
      return me ? { ok: true, me } : refuse('removed')
    })
  }

  watch(caller: Caller, code: string): Promise<Reply<{ party: PartyView }>> {
    return this.#enter(caller, code, { name: 'tick' }, async (audience, party) => {
      audience.screens.members.set(caller, false)
      return { ok: true, party: await this.#host.parties.viewOf(party) }
    })
  }

  unfollow(caller: Caller): void {
    const code = this.codeOf(caller)
    if (code === undefined) return
    this.audienceOf(code)?.screens.members.delete(caller)
    this.dropPhone(caller)
  }

  /** The caller goes on following as a screen, if they do. */
  dropPhone(caller: Caller): void {
    const code = this.codeOf(caller) ?? ''
    const audience = this.audienceOf(code)
    if (audience?.phones.delete(caller)) {
      this.#host.backend.attendance.add(attendanceKey(code, caller.player.id), -1)
    }
    if (!audience?.screens.members.has(caller)) this.#following.delete(caller)
    this.#closeIfEmpty(code)
  }

  async stop(): Promise<void> {
    await Promise.all([...this.#channels.values()].map(({ audience }) => audience.stop()))
  }

  /** It subscribes before it acts, so no change falls between the answer and the first event. */
  async #enter<Fields>(
    caller: Caller,
    code: string,
    action: Parameters<AudienceHost['parties']['runner']['act']>[1],
    add: (audience: Audience, party: Party) => Reply<Fields> | Promise<Reply<Fields>>,
  ): Promise<Reply<Fields>> {
    const { runner } = this.#host.parties
    const channel = this.#channels.get(code) ?? this.#open(code)
    channel.entering += 1
    try {
      await channel.subscribed
      const reply = await runner.act(code, action)
      if (!reply.ok) return reply
      const party = await runner.peek(code)
      if (!party) return NOT_FOUND
      if (this.codeOf(caller) !== code) this.unfollow(caller)
      this.#following.set(caller, code)
      return await add(channel.audience, party)
    } finally {
      channel.entering -= 1
      this.#closeIfEmpty(code)
    }
  }

  #open(code: string): Channel {
    const { backend, parties } = this.#host
    const audience = new Audience(code, this.#host)
    const subscribed = backend.store.subscribe(parties.runner.keyOf(code), ({ after }) => {
      audience.tellPhones()
      audience.tellScreens()
      if (after) return
      for (const caller of new Set([
        ...audience.phones.keys(),
        ...audience.screens.members.keys(),
      ])) {
        caller.send({ name: 'closed', payload: { code, reason: 'expired' } })
        this.unfollow(caller)
      }
    })
    const channel = { audience, subscribed, entering: 0 }
    this.#channels.set(code, channel)
    return channel
  }

  #closeIfEmpty(code: string): void {
    const channel = this.#channels.get(code)
    if (!channel) return
    const { audience, entering } = channel
    if (entering + audience.phones.size + audience.screens.members.size > 0) return
    this.#channels.delete(code)
    this.#host.backend.store.unsubscribe(this.#host.parties.runner.keyOf(code))
    void audience.stop()
  }

  #dismiss(caller: Caller, reason: CloseReason): void {
    caller.send({ name: 'closed', payload: { code: this.codeOf(caller) ?? '', reason } })
    this.dropPhone(caller)
  }
}
