import type { Problem, ServerEvent } from '@rpsls/protocol'
import type { Random } from '@rpsls/rules'

/** What a thing is sent when it is due, and after an outage. */
export interface Tick {
  name: 'tick'
}

/** The rules of one kind of durable thing. Its state is plain data that is never mutated. */
export interface Kind<State extends { format: number }, Action, Entry = never, Notice = never> {
  name: string
  /** The format of the states that it makes. A newer state is left alone. */
  format: State['format']
  upgrade?(older: { format: number }): State

  /** Null is a thing that does not exist. A step may run more than once for one action. */
  step(
    state: State | null,
    action: Action | Tick,
    world: { now: number; random: Random },
  ): Step<State, Entry, Notice>
  /** Comes before the first step after any number of outages. */
  resume(
    state: State,
    outage: { lostMs: number; endedAt: number; isAlive: (connection: string) => boolean },
  ): State

  /** When it next needs a tick. It may get one sooner. */
  dueAt(state: State): number | null
  /** Its score in each index that it belongs to. */
  indexes?(state: State): Record<string, number>
  /** Spares working the indexes out again after the commonest steps. False is always safe. */
  keepsIndexes?(before: State, after: State): boolean
  /** What subscribers are sent. */
  view?(state: State, now: number): ServerEvent
  /** Whether its next change may leave a subscriber with no right to the view. */
  mayExclude?(state: State): boolean
  /** The log's latest entry, which the view shows. Those who skip views are sent the others. */
  lastEntry?(state: State): Entry | undefined
  /** Whatever a step needs of the log, kept in memory. It learns before a step if it has to. */
  cache?: { knows(state: State): boolean; learn(state: State, log: Entry[]): void }
}

/** What a step did. All of it is stored together, or none. */
interface Step<State, Entry, Notice> {
  /** The same object if nothing changed. Null removes the thing. */
  state: State | null
  refusal?: Problem | null
  /** Entries for the thing's log, which holds what would make its state grow. */
  log?: Entry[]
  /** Empties the log, after the entries above were added and the effects have read it. */
  clearsLog?: boolean
  effects?: ({ lane: string; id: string } & (
    { payload: unknown } | { fromLog: (log: Entry[]) => unknown }
  ))[]
  /** For those who are subscribed at this moment. */
  notices?: Notice[]
}
