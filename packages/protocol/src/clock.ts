/** Time as an argument, so that tests and simulations can bring their own. */
export interface Clock {
  now(): number
  /** Runs a task once after a delay. Returns a function that cancels it. */
  after(delayMs: number, task: () => void): () => void
}

// Every platform has these, but this package is compiled against no platform's types.
declare function setTimeout(task: () => void, delayMs: number): unknown
declare function clearTimeout(timer: unknown): void
declare function setImmediate(task: () => void): unknown
declare function clearImmediate(immediate: unknown): void
declare const performance: { now(): number }

export const systemClock: Clock = {
  now: () => Date.now(),
  after(delayMs, task) {
    const timer = setTimeout(task, Math.max(0, delayMs))
    return () => {
      clearTimeout(timer)
    }
  },
}

/** For a server's waits and durations. It tells no date, so setting the date can't disturb it. */
export const steadyClock: Clock = {
  now: () => performance.now(),
  after(delayMs, task) {
    if (delayMs > 0) return systemClock.after(delayMs, task)
    // The shortest timer takes a millisecond.
    const immediate = setImmediate(task)
    return () => clearImmediate(immediate)
  },
}
