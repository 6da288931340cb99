import type { Room } from '@rpsls/room'
import type { Match, Round } from '@rpsls/rules'
import type { Sqlite } from '../storage/sqlite.ts'
import { newDraft, type Draft } from './batch.ts'

const SETTLED_EVERY_ROUNDS = 8
/** It bounds the time that a restart takes. */
const LONGEST_JOURNAL_CHARACTERS = 32_000_000
const OVERDUE_AT_ONCE = 50

/** The fields of a room and of its match that changed. A code alone voids the patches before it. */
type Patch = [code: string, room?: Partial<Room>, match?: Partial<Match>]

/** A room whose own rows are out of date. */
interface Unsettled {
  room: Room
  /** The running match's rounds that are only in the journal. */
  rounds: Round[]
  /** The position of the first row that it needs. */
  since: number
}

/**
 * Rewriting a room's row for each move dirties a page a move. So the moves of all running matches
 * are appended here, one row a transaction, and every few rounds a room is settled: written whole.
 */
export class Journal {
  readonly #sqlite: Sqlite
  /** By room code, longest waiting first. */
  readonly #unsettled = new Map<string, Unsettled>()
  // A row's position is the number of characters before it.
  #start = 0
  #end = 0

  constructor(sqlite: Sqlite) {
    this.#sqlite = sqlite
  }

  /** Brings settled rooms up to date. It throws if the journal is damaged. */
  replay(settled: Room[]): Room[] {
    const rooms = new Map(settled.map((room) => [room.code, room]))
    const rows = this.#rows()
    const voidedAt = new Map<string, number>()
    for (const { position, patches } of rows) {
      for (const [code, changes] of patches) if (!changes) voidedAt.set(code, position)
    }
    for (const { position, patches } of rows) {
      for (const [code, changes, ofMatch] of patches) {
        if (position <= (voidedAt.get(code) ?? -1)) continue
        const before = rooms.get(code)
        if (!before?.match) throw new Error('The journal names a match that is not stored')
        const room = { ...before, ...changes, match: { ...before.match, ...ofMatch } }
        rooms.set(code, room)
        this.#note(room, ofMatch?.last, position)
      }
    }
    return [...rooms.values()]
  }

  roundsOf(code: string): Round[] {
    return this.#unsettled.get(code)?.rounds ?? []
  }

  /** One transaction: appends what it can, and has `settle` write the other rooms whole. */
  write(drafts: ReadonlyMap<string, Draft>, settle: (draft: Draft) => void): void {
    const settling = this.#overdue(drafts)
    const appending: Draft[] = []
    const patches: Patch[] = []
    for (const [code, draft] of drafts) {
      const patch = settling.has(code) ? null : patchFor(draft)
      if (patch) {
        patches.push(patch)
        appending.push(draft)
      } else settling.set(code, draft)
    }
    const position = this.#end
    const start = this.#firstNeeded(settling)
    const isNeeded = start < position || appending.length > 0
    for (const code of settling.keys()) if (this.#unsettled.has(code)) patches.push([code])
    const json = isNeeded && patches.length > 0 ? JSON.stringify(patches) : ''

    this.#sqlite.transaction(() => {
      for (const draft of settling.values()) settle(draft)
      if (start > this.#start) this.#sqlite.run('delete from journal where position < ?', [start])
      if (json) this.#sqlite.run('insert into journal values (?, ?)', [position, json])
    })

    this.#start = start
    this.#end += json.length
    for (const code of settling.keys()) this.#unsettled.delete(code)
    for (const { room, rounds } of appending) this.#note(room, rounds[0]?.round, position)
  }

  #note(room: Room, round: Round | null | undefined, position: number): void {
    let unsettled = this.#unsettled.get(room.code)
    if (!unsettled)
      this.#unsettled.set(room.code, (unsettled = { room, rounds: [], since: position }))
    unsettled.room = room
    if (round) unsettled.rounds.push(round)
  }

  #overdue(drafts: ReadonlyMap<string, Draft>): Map<string, Draft> {
    const overdue = new Map<string, Draft>()
    for (const [code, { room, since }] of this.#unsettled) {
      if (this.#end - since < LONGEST_JOURNAL_CHARACTERS || overdue.size === OVERDUE_AT_ONCE) break
      overdue.set(code, drafts.get(code) ?? newDraft(room, room))
    }
    return overdue
  }

  #firstNeeded(settling: ReadonlyMap<string, Draft>): number {
    for (const [code, { since }] of this.#unsettled) if (!settling.has(code)) return since
    return this.#end
  }

  #rows(): { position: number; patches: Patch[] }[] {
    const sql = 'select position, patches from journal order by position'
    return this.#sqlite
      .all<{ position: number; patches: string }>(sql)
      .map(({ position, patches }) => {
        this.#end = position + patches.length
        return { position, patches: JSON.parse(patches) as Patch[] }
      })
  }
}

/** Null if the room is to be settled instead. */
function patchFor({ before, room, rounds, closed }: Draft): Patch | null {
  const { match } = room
  if (!match || before?.match?.id !== match.id || match.result || closed) return null
  // The start is added so that matches which began together don't all settle together.
  const isDue = (match.round + match.startedAt) % SETTLED_EVERY_ROUNDS === 0
  if (rounds.length > (isDue ? 0 : 1)) return null
  return [room.code, changedFields(before, room, 'match'), changedFields(before.match, match)]
}

/** Rooms are never mutated, so an unchanged part is the same object. */
function changedFields<T extends object>(before: T, after: T, except?: keyof T): Partial<T> {
  const changed: Partial<T> = {}
  for (const key in after) {
    if (after[key] !== before[key] && key !== except) changed[key] = after[key]
  }
  return changed
}
