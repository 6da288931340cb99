import { refuse, type Cheer, type Clock, type Reply } from '@rpsls/protocol'
import { Alarm } from '../../engine/alarm.ts'
import type { Broadcast } from '../../engine/relay.ts'
import type { Bulletin } from '../../ports/backend.ts'
import type { Caller } from '../caller.ts'
import { tooMany } from '../limits/rate-limiter.ts'
import type { PartyFollowers } from './party-followers.ts'

const GATHER_MS = 300
const RATE = { count: 3, seconds: 1 }

const NOT_THERE = refuse('not_seated', {
  message: 'Join the party to cheer.',
  detail: 'not_member',
})

type Counts = Record<string, number>

/** Counts cheers for a moment, and sends the counts to the party's screens on every node. */
export class Cheers {
  readonly #followers: PartyFollowers
  readonly #clock: Clock
  readonly #alarm: Alarm
  readonly #gathered = new Map<string, Counts>()
  readonly #recent = new WeakMap<Caller, number[]>()

  constructor(followers: PartyFollowers, bulletin: Bulletin, clock: Clock, broadcast: Broadcast) {
    this.#followers = followers
    this.#clock = clock
    this.#alarm = new Alarm(clock, () => {
      bulletin.send(JSON.stringify([...this.#gathered]))
      this.#gathered.clear()
      return Promise.resolve(null)
    })
    bulletin.listen((message) => {
      for (const [code, cheers] of JSON.parse(message) as [string, Counts][]) {
        const screens = followers.audienceOf(code)?.screens.members.keys() ?? []
        broadcast([...screens], { name: 'party:cheers', payload: { code, cheers } })
      }
    })
  }

  add(caller: Caller, code: string, cheer: Cheer): Reply {
    if (!this.#followers.audienceOf(code)?.phones.has(caller)) return NOT_THERE
    const since = this.#clock.now() - RATE.seconds * 1000
    const recent = this.#recent.get(caller)?.filter((at) => at > since) ?? []
    if (recent.length >= RATE.count) return tooMany('cheers', RATE, Math.min(...recent) - since)
    this.#recent.set(caller, [...recent, this.#clock.now()])
    const counts = this.#gathered.get(code)
    this.#gathered.set(code, { ...counts, [cheer]: (counts?.[cheer] ?? 0) + 1 })
    this.#alarm.wakeIn(GATHER_MS)
    return { ok: true }
  }

  stop(): Promise<void> {
    return this.#alarm.stop()
  }
}
