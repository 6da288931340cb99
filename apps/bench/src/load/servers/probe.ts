import { writeFileSync } from 'node:fs'
import type { Session } from 'node:inspector/promises'
import { answer } from './ipc.ts'
import { installMovableClock } from './movable-clock.ts'

// Loaded into every server with `--import`. It does nothing until it is asked.

const NAP_MS = 100

let profiler: Session | undefined
const clock = process.env.BENCH_MOVABLE_CLOCK ? installMovableClock() : null

const probe = {
  /** User and system time of all threads, so garbage collection and compiling count. */
  cpuMicros() {
    const { user, system } = process.cpuUsage()
    return user + system
  },

  async memory() {
    // Native objects are freed by finalizers, a turn after the collection that finds them.
    for (let pass = 0; pass < 3; pass++) {
      gc?.()
      await new Promise((resolve) => setTimeout(resolve, NAP_MS))
    }
    const { heapUsed, external, rss } = process.memoryUsage()
    return { heap: heapUsed + external, resident: rss }
  },

  async startProfile() {
    profiler = new (await import('node:inspector/promises')).Session()
    profiler.connect()
    await profiler.post('Profiler.enable')
    await profiler.post('Profiler.start')
  },

  async saveProfile(file: string) {
    const result = await profiler?.post('Profiler.stop')
    writeFileSync(file, JSON.stringify(result?.profile))
  },

  now: () => Date.now(),
  hold: () => clock?.hold(),
  release: () => clock?.release(),
  hurry: (ms: number) => clock?.hurry(ms),
}

export type Probe = typeof probe

answer(probe)
