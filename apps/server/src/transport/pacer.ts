import { setImmediate, setTimeout as sleep } from 'node:timers/promises'

/** How far ahead of its share a key may get, so that a short rush is not slowed at all. */
const ADVANCE_MS = 5000
/** After this much work for one key, everyone else has a turn. */
const SLICE_MS = 1
const FORGET_MS = 120_000

interface Lane {
  lastTurn: Promise<void>
  /** When the key's share will have paid for all its work so far. */
  paidAt: number
  sliceMs: number
  forget: NodeJS.Timeout
}

/** Holds each key to a share of the thread, by making it wait. It measures work, so its time is real. */
export class Pacer {
  readonly #share: number
  readonly #lanes = new Map<string, Lane>()

  constructor(share: number) {
    this.#share = share
  }

  /**
   * Resolves when the key may go on. What follows is charged to it, until that waits for I/O, and
   * so is `untimedMs`.
   */
  turn(key: string, untimedMs = 0): Promise<void> {
    const lane = this.#laneOf(key)
    return new Promise((begin) => {
      lane.lastTurn = lane.lastTurn.then(async () => {
        const waitMs = lane.paidAt - ADVANCE_MS - performance.now()
        if (waitMs > 0 || lane.sliceMs > SLICE_MS) {
          await (waitMs > 0 ? sleep(waitMs, null, { ref: false }) : setImmediate())
          lane.sliceMs = 0
        }
        // Not the clock's time, which would bill a key for a busy or sleeping machine.
        const start = process.cpuUsage()
        begin()
        // The next tick comes once no promise is left to run.
        await new Promise((resolve) => process.nextTick(resolve))
        const { user, system } = process.cpuUsage(start)
        this.charge(key, untimedMs + (user + system) / 1000)
      })
    })
  }

  charge(key: string, workMs: number): void {
    const lane = this.#laneOf(key)
    lane.paidAt = Math.max(lane.paidAt, performance.now()) + workMs / this.#share
    lane.sliceMs += workMs
    lane.forget.refresh()
  }

  #laneOf(key: string): Lane {
    let lane = this.#lanes.get(key)
    if (!lane) {
      const forget = setTimeout(() => this.#lanes.delete(key), FORGET_MS).unref()
      this.#lanes.set(key, (lane = { lastTurn: Promise.resolve(), paidAt: 0, sliceMs: 0, forget }))
    }
    return lane
  }
}
