import { diff, patched, type Patch } from '@rpsls/protocol'
import type { Downtime } from '../../ports/heartbeat.ts'
import type { Commit, Stored, Thing } from '../../ports/store.ts'
import type { Sqlite } from '../sql/sqlite.ts'

const SETTLED_AFTER_PATCHES = 32
/** It bounds the time that a restart takes. */
const LONGEST_JOURNAL_CHARACTERS = 32_000_000
const OVERDUE_AT_ONCE = 50

/** The downtime, and when the server was last known to be running. */
export type Beat = Downtime & { at: number }

/** A change of a thing, and what it added to the log. A key alone voids the lines before it. */
type Line = [key: string, patch?: Patch, log?: unknown[]]

/** What only the journal holds of a thing. `since` is the position of the first row that it needs. */
interface Unsettled {
  log: unknown[]
  patches: number
  since: number
}

/** All that is live in a database. */
export class Contents {
  readonly things = new Map<string, Stored>()
  /** Longest waiting first. */
  readonly unsettled = new Map<string, Unsettled>()
  readonly beat: Beat | undefined
  /** A row's position is the number of characters before it. */
  end = 0
  #revision = 0

  /** It throws if the data is damaged. */
  constructor(sqlite: Sqlite) {
    ;[this.beat] = sqlite.allJson<Beat>('select beat from heartbeat')
    for (const row of sqlite.all<{ key: string; thing: string }>('select key, thing from things'))
      this.set(row.key, JSON.parse(row.thing) as Thing)

    const sql = 'select position, patches from journal order by position'
    const lines = sqlite.all<{ position: number; patches: string }>(sql).flatMap((row) => {
      this.end = row.position + row.patches.length
      return (JSON.parse(row.patches) as Line[]).map((line) => [row.position, ...line] as const)
    })
    const voidedAt = new Map(
      lines.filter((line) => line.length === 2).map(([at, key]) => [key, at]),
    )
    for (const [position, key, patch = {}, log = []] of lines) {
      if (position <= (voidedAt.get(key) ?? -1)) continue
      this.set(key, patched(this.things.get(key)?.thing, patch) as Thing)
      this.note(key, log, position)
    }
  }

  set(key: string, thing: Thing | null): void {
    if (thing) this.things.set(key, { thing, revision: ++this.#revision })
    else this.things.delete(key)
  }

  note(key: string, log: unknown[], position: number): void {
    const unsettled = this.unsettled.get(key) ?? { log: [], patches: 0, since: position }
    unsettled.log.push(...log)
    unsettled.patches += 1
    this.unsettled.set(key, unsettled)
  }
}

const STATEMENTS = {
  begin: 'begin immediate',
  commit: 'commit',
  append: 'insert into journal values (?, ?)',
  trim: 'delete from journal where position < ?',
  put: 'insert into things values (?, ?) on conflict do update set thing = excluded.thing',
  remove: 'delete from things where key = ?',
  log: 'insert into logs values (?, ?, ?)',
  clearLog: 'delete from logs where key = ?',
  effect: 'insert or ignore into effects (lane, id, json) values (?, ?, ?)',
  beat: 'replace into heartbeat values (1, ?)',
}

/**
 * Rewriting a thing's row for each change would dirty a page a change. So all the changes of a
 * transaction are appended as one row, and now and then a thing is settled: written whole.
 */
export class Journal {
  readonly contents: Contents
  readonly #sqlite: Sqlite
  readonly #statements: Record<string, ReturnType<Sqlite['prepare']>> = {}
  #start = 0

  constructor(sqlite: Sqlite, contents = new Contents(sqlite)) {
    this.#sqlite = sqlite
    this.contents = contents
  }

  /** The latest entries of a thing's log, oldest first. */
  log(key: string, entries: number): unknown[] {
    const length = this.contents.things.get(key)?.thing.logLength ?? 0
    if (Math.min(entries, length) === 0) return []
    const sql = 'select entries from logs where key = ? and last > ? order by last'
    const settled = this.#sqlite.allJson<unknown[]>(sql, [key, Math.max(length - entries, 0)])
    return [...settled.flat(), ...(this.contents.unsettled.get(key)?.log ?? [])].slice(-entries)
  }

  /** One transaction. If it throws, nothing has changed. */
  write(commits: Commit[], beat: Beat | null): void {
    const { contents } = this
    const position = contents.end
    const settling = this.#overdue()
    const lines: Line[] = []
    for (const commit of commits) {
      const { key, before, after, log } = commit
      if (settling.has(key) || this.#mustSettle(commit)) settling.set(key, commit)
      else lines.push([key, diff(before?.thing, after) ?? {}, log])
    }
    const start = this.#firstNeeded(settling)
    const isNeeded = start < position || lines.length > 0
    for (const key of settling.keys()) if (contents.unsettled.has(key)) lines.push([key])
    const json = isNeeded && lines.length > 0 ? JSON.stringify(lines) : ''

    // One statement is a transaction by itself.
    const isAppendOnly = settling.size === 0 && start <= this.#start && !beat
    try {
      if (!isAppendOnly) this.#run('begin')
      for (const [key, commit] of settling) this.#settle(key, commit)
      if (start > this.#start) this.#run('trim', start)
      if (json) this.#run('append', position, json)
      if (beat) this.#run('beat', JSON.stringify(beat))
      if (!isAppendOnly) this.#run('commit')
    } catch (error) {
      this.#sqlite.endTransaction()
      throw error
    }

    this.#start = start
    contents.end += json.length
    for (const key of settling.keys()) contents.unsettled.delete(key)
    for (const { key, after, log } of commits) {
      contents.set(key, after)
      if (!settling.has(key)) contents.note(key, log, position)
    }
  }

  #mustSettle({ key, before, after, clearsLog, effects }: Commit): boolean {
    if (!before || !after || clearsLog || effects.length > 0) return true
    // The revision keeps things that began together from all settling together.
    const patches = this.contents.unsettled.get(key)?.patches ?? 0
    return patches >= SETTLED_AFTER_PATCHES + (before.revision % SETTLED_AFTER_PATCHES)
  }

  #settle(key: string, commit: Commit | null): void {
    const thing = commit ? commit.after : this.contents.things.get(key)?.thing
    const isCleared = !thing || commit?.clearsLog
    const earlier = isCleared ? [] : (this.contents.unsettled.get(key)?.log ?? [])
    const log = [...earlier, ...(commit?.log ?? [])]
    if (isCleared) this.#run('clearLog', key)
    if (thing && log.length > 0) this.#run('log', key, thing.logLength, JSON.stringify(log))
    if (thing) this.#run('put', key, JSON.stringify(thing))
    else this.#run('remove', key)
    for (const { lane, id, json } of commit?.effects ?? []) this.#run('effect', lane, id, json)
  }

  /** Things that stand still, and would keep the journal from ever being trimmed. */
  #overdue(): Map<string, Commit | null> {
    const overdue = new Map<string, Commit | null>()
    for (const [key, { since }] of this.contents.unsettled) {
      const isRecent = this.contents.end - since < LONGEST_JOURNAL_CHARACTERS
      if (isRecent || overdue.size === OVERDUE_AT_ONCE) break
      overdue.set(key, null)
    }
    return overdue
  }

  #firstNeeded(settling: ReadonlyMap<string, unknown>): number {
    for (const [key, { since }] of this.contents.unsettled) if (!settling.has(key)) return since
    return this.contents.end
  }

  #run(name: keyof typeof STATEMENTS, ...values: (string | number)[]): void {
    ;(this.#statements[name] ??= this.#sqlite.prepare(STATEMENTS[name])).run(values)
  }
}
