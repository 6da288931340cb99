import { CountMap, type Counts } from '../../ports/counts.ts'
import type { Heartbeat } from '../../ports/heartbeat.ts'
import type { RedisLink } from './redis-link.ts'

/**
 * Redis holds each node's share beside the totals, so that a dead node's can be taken out.
 * While Redis is down, this node's share stands for the whole.
 */
export class RedisCounts implements Counts {
  readonly #link: RedisLink
  readonly #heartbeat: Heartbeat
  readonly #name: string
  readonly #totals: string
  readonly #disguise: (key: string) => string
  readonly #share = new CountMap()
  /** Changes are announced only if they are watched. */
  #channel: string[] = []

  constructor(
    link: RedisLink,
    heartbeat: Heartbeat,
    name: string,
    disguise = (key: string) => key,
  ) {
    this.#link = link
    this.#heartbeat = heartbeat
    this.#name = name
    this.#totals = link.keys.counts(name)
    this.#disguise = disguise
  }

  add(plainKey: string, amount: 1 | -1): void {
    const key = this.#disguise(plainKey)
    this.#share.add(key, amount)
    // If this fails, the share is corrected once Redis is back.
    this.#setShare(this.#heartbeat.node, key).catch(() => undefined)
  }

  of(plainKey: string): Promise<number> {
    const key = this.#disguise(plainKey)
    return this.#link.send('ZSCORE', this.#totals, key).then(Number, () => this.#share.of(key))
  }

  async ofEach(plainKeys: string[]): Promise<number[]> {
    const keys = plainKeys.map(this.#disguise)
    if (keys.length === 0) return []
    const scores = this.#link.send<unknown[]>('ZMSCORE', this.#totals, ...keys)
    return (await scores.catch(() => keys.map((key) => this.#share.of(key)))).map(Number)
  }

  size(): Promise<number> {
    return this.#link.send('ZCARD', this.#totals).then(Number, () => this.#share.size)
  }

  top(limit: number): Promise<string[]> {
    return this.#link.send<string[]>('ZRANGE', this.#totals, 0, limit - 1, 'REV').catch(() => [])
  }

  watch(listener: (key: string, count: number) => void): void {
    const hear = (message: string) => listener(message.split(' ')[1] ?? '', parseInt(message))
    this.#channel = [this.#link.keys.channel(`counts:${this.#name}`)]
    // If this fails, the link subscribes once Redis is back.
    this.#link.subscribe(`counts:${this.#name}`, hear).catch(() => undefined)
  }

  /** Makes a node's share in Redis true: what we hold for our own, and nothing for a dead one. */
  async correct(node: string): Promise<void> {
    const held = await this.#link.send<string[]>('HKEYS', this.#link.keys.share(this.#name, node))
    const ours = node === this.#heartbeat.node ? this.#share.keys() : []
    await Promise.all([...new Set([...held, ...ours])].map((key) => this.#setShare(node, key)))
  }

  #setShare(node: string, key: string): Promise<void> {
    const share = node === this.#heartbeat.node ? this.#share.of(key) : 0
    const keys = [this.#totals, this.#link.keys.share(this.#name, node)]
    return this.#link.run('setShare', keys, key, share, ...this.#channel)
  }
}
