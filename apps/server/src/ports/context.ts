import type { Clock } from '@rpsls/protocol'
import type { Random } from '@rpsls/rules'
import type { Commit } from './store.ts'

/** What the server takes from its surroundings. A simulation brings its own. */
export interface Context {
  /** For waits and durations. The date comes from the back end's heartbeat. */
  clock: Clock
  /** A test's own date, whose jumps are time that has really passed. */
  fakeDate?: () => number
  random: Random
  report: Report
  monitor?: Monitor
}

/** Told of a fault that the server has survived, of a `'warning'`, or with neither, of good news. */
export type Report = (what: string, error?: unknown) => void

/** Told of ordinary events, for logs and metrics. */
export interface Monitor {
  refused(command: string, code: string): void
  /** Commits hold secrets, so they must not be logged whole. */
  stored?(commits: Commit[], tookMs: number): void
}
