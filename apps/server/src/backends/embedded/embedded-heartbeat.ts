import { EventEmitter } from 'node:events'
import { randomHex } from '@rpsls/rules'
import type { Context } from '../../ports/context.ts'
import type { Downtime, Heartbeat } from '../../ports/heartbeat.ts'
import type { Commit } from '../../ports/store.ts'
import type { Beat, Journal } from './journal.ts'

const BEAT_MS = 250
/** If the date moves this far between two looks, the process was stopped or the clock was set. */
const GAP_MS = 1000
/** After a crash, clocks may get back this much more than they lost. */
const SAVED_EVERY_MS = 5000

/** What the heartbeat asks of the data's files. Each throws if they can't be relied on. */
export interface Files {
  check(): void
  /** Tries what a full disk would refuse. */
  probe(): void
}

/** Watches the machine's clock and the disk. Every write goes through it, since any may fail. */
export class EmbeddedHeartbeat extends EventEmitter implements Heartbeat {
  readonly node: string
  readonly liveNodes: string[]
  downtime: Downtime
  isHealthy = false
  readonly #journal: Journal
  readonly #files: Files
  readonly #context: Context
  /** When the server was last known to be running. */
  #at: number
  #saved: Beat | undefined
  #isReported = false
  #cancelBeat: (() => void) | undefined

  constructor(journal: Journal, files: Files, context: Context) {
    super()
    this.#journal = journal
    this.#files = files
    this.#context = context
    this.node = randomHex(context.random, 8)
    this.liveNodes = [this.node]
    this.#saved = journal.contents.beat
    this.#at = this.#saved?.at ?? this.#date()
    this.downtime = this.#saved ?? { outages: 0, lostMs: 0, resumedAt: 0 }
    this.#beat()
  }

  now(): number {
    const now = this.#date()
    if (!this.isHealthy) return now
    if (!this.#context.fakeDate && Math.abs(now - this.#at) > GAP_MS) this.#resume(now)
    return (this.#at = now)
  }

  /** Stores the commits, with the downtime that they rest on. False if the disk has failed. */
  write(commits: Commit[]): boolean {
    const isSaved = this.#saved?.outages === this.downtime.outages && !this.#isOlderThan(GAP_MS)
    const beat = isSaved && commits.length > 0 ? null : { ...this.downtime, at: this.#at }
    try {
      this.#journal.write(commits, beat)
      this.#saved = beat ?? this.#saved
    } catch (error) {
      this.#fail(error)
    }
    return this.isHealthy
  }

  stop(): void {
    this.now()
    if (this.isHealthy) this.write([])
    this.#cancelBeat?.()
    this.isHealthy = false
  }

  #beat(): void {
    try {
      this.#files.check()
      if (!this.isHealthy) this.#recover()
      this.now()
      if (this.#journal.contents.things.size > 0 && this.#isOlderThan(SAVED_EVERY_MS))
        this.write([])
    } catch (error) {
      this.#fail(error)
    }
    // A fake date has no gaps to find.
    if (this.isHealthy && !this.#context.fakeDate) this.#beatLater()
  }

  #beatLater(): void {
    this.#cancelBeat?.()
    this.#cancelBeat = this.#context.clock.after(BEAT_MS, () => this.#beat())
  }

  #recover(): void {
    this.#files.probe()
    if (this.#isReported) this.#context.report('Storage works again, and play has resumed')
    this.#isReported = false
    this.isHealthy = true
    this.#resume(this.#date())
  }

  #resume(now: number): void {
    const { outages, lostMs } = this.downtime
    this.downtime = { outages: outages + 1, lostMs: lostMs + now - this.#at, resumedAt: now }
    this.#at = now
    this.emit('resumed')
  }

  #fail(error: unknown): void {
    if (!this.#isReported)
      this.#context.report('Storage takes no writes, so play is paused until it does', error)
    this.#isReported = true
    this.isHealthy = false
    this.#beatLater()
  }

  #isOlderThan(ms: number): boolean {
    return Math.abs(this.#at - (this.#saved?.at ?? Infinity)) > ms
  }

  #date(): number {
    return this.#context.fakeDate?.() ?? Date.now()
  }
}
