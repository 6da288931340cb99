import sortedBtree from 'sorted-btree'
import { CountMap } from '../../ports/counts.ts'
import type { Downtime } from '../../ports/heartbeat.ts'
import {
  StoreUnavailable,
  type Commit,
  type Effect,
  type Listener,
  type Outcome,
  type Store,
  type Stored,
  type Thing,
} from '../../ports/store.ts'
import type { Sqlite } from '../sql/sqlite.ts'
import type { EmbeddedHeartbeat } from './embedded-heartbeat.ts'
import type { Journal } from './journal.ts'

// Node takes a CommonJS package's default export to be all of it, and the test runner does not.
const BTree = (sortedBtree as { default?: typeof sortedBtree }).default ?? sortedBtree

type IndexEntry = [index: string, score: number, key: string]

const EFFECTS = 'select lane, id, json from effects where lane = ?'

/* eslint-disable @typescript-eslint/require-await -- All is at hand, but a failure must reject. */

/** Things and their indexes in memory, written through to SQLite. */
export class EmbeddedStore implements Store {
  readonly pollMs = Infinity
  readonly #sqlite: Sqlite
  readonly #journal: Journal
  readonly #heartbeat: EmbeddedHeartbeat
  readonly #things: ReadonlyMap<string, Stored>
  readonly #entries = new BTree<IndexEntry, undefined>(undefined, inOrder)
  readonly #counts = new CountMap()
  readonly #listeners = new Map<string, Listener>()

  constructor(sqlite: Sqlite, journal: Journal, heartbeat: EmbeddedHeartbeat) {
    this.#sqlite = sqlite
    this.#journal = journal
    this.#heartbeat = heartbeat
    this.#things = journal.contents.things
    for (const [key, { thing }] of this.#things) this.#reindex(key, null, thing)
  }

  async peek(keys: string[]) {
    return keys.map((key) => this.#things.get(key) ?? null)
  }

  async read(key: string, entries: number) {
    const stored = this.#things.get(key)
    return stored ? { ...stored, log: this.#journal.log(key, entries) } : null
  }

  async commit(commits: Commit[], { outages }: Downtime): Promise<Outcome[]> {
    const heartbeat = this.#heartbeat
    const holds = ({ key, before }: Commit) =>
      outages === heartbeat.downtime.outages && before?.revision === this.#things.get(key)?.revision
    const outcomes = commits.map((commit) => (holds(commit) ? 'stored' : 'conflict'))
    const changes = commits.filter((commit, at) => outcomes[at] === 'stored' && commit.isChange)
    if (!heartbeat.isHealthy || (changes.length > 0 && !heartbeat.write(changes))) {
      throw new StoreUnavailable('The disk takes no writes')
    }
    for (const { key, before, after } of changes) this.#reindex(key, before?.thing, after)
    for (const { key, before, after, notices } of changes) {
      this.#listeners.get(key)?.({ before: before?.thing ?? null, after, notices })
    }
    return outcomes
  }

  async subscribe(key: string, listener: Listener) {
    this.#listeners.set(key, listener)
  }

  unsubscribe(key: string): void {
    this.#listeners.delete(key)
  }

  async range(index: string, max: number, limit: number) {
    const found = this.#entries.getRange(
      [index, -Infinity, ''],
      [index, max, '\uffff'],
      true,
      limit,
    )
    return found.map(([[, score, key]]) => ({ key, score })).slice(0, limit)
  }

  async filter(index: string, keys: string[]) {
    return keys.filter((key) => this.#things.get(key)?.thing.indexes[index] !== undefined)
  }

  async count(index: string) {
    return this.#counts.of(index)
  }

  async effects(lane: string, limit: number) {
    return this.#sqlite.all<Effect>(`${EFFECTS} order by position limit ?`, [lane, limit])
  }

  async effect(lane: string, id: string) {
    return this.#sqlite.all<Effect>(`${EFFECTS} and id = ?`, [lane, id])[0] ?? null
  }

  async markDone(lane: string, ids: string[]) {
    const sql = 'delete from effects where lane = ? and id in (select value from json_each(?))'
    this.#sqlite.run(sql, [lane, JSON.stringify(ids)])
  }

  #reindex(key: string, before: Thing | null | undefined, after: Thing | null): void {
    if (before?.indexes === after?.indexes) return
    for (const [index, score] of Object.entries(before?.indexes ?? {})) {
      if (after?.indexes[index] === score) continue
      this.#entries.delete([index, score, key])
      if (after?.indexes[index] === undefined) this.#counts.add(index, -1)
    }
    for (const [index, score] of Object.entries(after?.indexes ?? {})) {
      if (before?.indexes[index] === score) continue
      this.#entries.set([index, score, key], undefined)
      if (before?.indexes[index] === undefined) this.#counts.add(index, 1)
    }
  }
}

function inOrder(a: IndexEntry, b: IndexEntry): number {
  if (a[0] !== b[0]) return a[0] < b[0] ? -1 : 1
  if (a[1] !== b[1]) return a[1] - b[1]
  return a[2] < b[2] ? -1 : Number(a[2] > b[2])
}
