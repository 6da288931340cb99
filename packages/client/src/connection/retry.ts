import type { Clock, Problem } from '@rpsls/protocol'

const DEFAULT_WAIT_MS = 1000
// A server's advice is followed within reason: never a busy loop, never longer than a minute.
const SHORTEST_WAIT_MS = 100
const LONGEST_WAIT_MS = 60_000

/** Runs a task when a try-later refusal says to. Returns a function that cancels it. */
export function retryAfter(clock: Clock, { retryAfterMs }: Problem, task: () => void): () => void {
  const advised = typeof retryAfterMs === 'number' ? retryAfterMs : DEFAULT_WAIT_MS
  return clock.after(Math.min(Math.max(advised, SHORTEST_WAIT_MS), LONGEST_WAIT_MS), task)
}
