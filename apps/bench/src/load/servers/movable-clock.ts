import { setImmediate } from 'node:timers/promises'

interface Timer {
  at: number
  fire: () => void
  /** The real timer that now stands for it. */
  armed: NodeJS.Timeout
}

/**
 * Takes over this process's clocks and timeouts. A server takes a jump in time for an outage, so
 * time never jumps past a timer: each one fires at its own moment.
 */
export function installMovableClock() {
  const [arm, disarm] = [setTimeout, clearTimeout]
  const realNow = performance.now.bind(performance)
  const timers = new Map<unknown, Timer>()
  let aheadMs = 0
  let heldAt: number | null = null
  const now = () => (heldAt ?? realNow()) + aheadMs

  performance.now = now
  Date.now = () => Math.floor(performance.timeOrigin + now())
  Object.assign(globalThis, {
    setTimeout(task: () => void, ms = 0, ...args: []) {
      const fire = () => {
        clearTimeout(handle)
        task(...args)
      }
      const handle = arm(fire, ms)
      timers.set(handle, { at: now() + Math.max(ms, 1), fire, armed: handle })
      return handle
    },
    clearTimeout(handle?: NodeJS.Timeout) {
      disarm(handle)
      disarm(timers.get(handle)?.armed)
      timers.delete(handle)
    },
  })

  return {
    /** Stops the clocks, so that all that happens next happens at one moment. Timers still fire. */
    hold() {
      heldAt ??= realNow()
    },

    release() {
      aheadMs = now() - realNow()
      heldAt = null
    },

    /** Lives through this much time as fast as it can. No connection would outlast it. */
    async hurry(ms: number) {
      const end = now() + ms
      while (now() < end) {
        let next: Timer | undefined
        for (const timer of timers.values()) if (timer.at <= (next?.at ?? end)) next = timer
        aheadMs += Math.max((next?.at ?? end) - now(), 0)
        if (!next) break
        next.fire()
        await setImmediate()
      }
      for (const timer of timers.values()) {
        disarm(timer.armed)
        timer.armed = arm(timer.fire, timer.at - now())
      }
    },
  }
}
