import type { Clock } from '@rpsls/protocol'

// Timers overflow at 24.8 days.
const LONGEST_SLEEP_MS = 3_600_000

/** One timer for many deadlines. Its task never overlaps itself. */
export class Alarm {
  readonly #clock: Clock
  readonly #task: () => Promise<number | null>
  #wakesAt = Infinity
  #cancel: (() => void) | undefined
  #running: Promise<void> | null = null
  #isStopped = false

  /** The task says how long it may sleep, if it wants to run again. It must not reject. */
  constructor(clock: Clock, task: () => Promise<number | null>) {
    this.#clock = clock
    this.#task = task
  }

  /** Makes sure that the task starts within this time. */
  wakeIn(delayMs: number): void {
    const time = this.#clock.now() + delayMs
    if (time >= this.#wakesAt || this.#isStopped) return
    this.#wakesAt = time
    if (this.#running) return
    this.#cancel?.()
    this.#cancel = this.#clock.after(Math.min(delayMs, LONGEST_SLEEP_MS), () => {
      this.#wakesAt = Infinity
      this.#running = this.#run()
    })
  }

  async stop(): Promise<void> {
    this.#isStopped = true
    this.#cancel?.()
    await this.#running
  }

  async #run(): Promise<void> {
    // Yields first, so that `#running` is set before the task can ask to be woken.
    await Promise.resolve()
    const wanted = (await this.#task()) ?? Infinity
    const delayMs = Math.min(wanted, this.#wakesAt - this.#clock.now())
    this.#running = null
    this.#wakesAt = Infinity
    this.wakeIn(delayMs)
  }
}
