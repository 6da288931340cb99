import { isRateable } from '@rpsls/rules'
import { Alarm } from '../alarm.ts'
import { atMost } from '../at-most.ts'
import type { Context } from '../context.ts'
import { StoreUnavailable, type Outbox } from '../rooms/room-store.ts'
import type { Archive } from './archive.ts'

const DAY_MS = 24 * 3_600_000
const BOT_MATCH_DAYS = 30
const SWEEP_SPACING_MS = 3_600_000
const RETRY_MS = 1000
const RECEIPT_PATIENCE_MS = 3000
// Work comes in pieces, so that a backlog never holds up the games.
const RECORDED_AT_ONCE = 100
const REMOVED_AT_ONCE = 500

/** Moves finished matches from the outbox to the archive, and removes receipts that are too old. */
export class Archivist {
  readonly #outbox: Outbox
  readonly #archive: Archive
  readonly #context: Context
  readonly #keepDays: number | null
  readonly #alarm: Alarm
  #lastRecording = Promise.resolve(true)
  #sweepsAt = 0
  #isFailing = false

  /** With `keepDays` null, a match between people stays for good. */
  constructor(outbox: Outbox, archive: Archive, context: Context, keepDays: number | null) {
    this.#outbox = outbox
    this.#archive = archive
    this.#context = context
    this.#keepDays = keepDays
    this.#alarm = new Alarm(context.clock, () => this.#work())
  }

  async start(): Promise<void> {
    this.#alarm.wakeBy(await this.#work())
  }

  wake(): void {
    this.#alarm.wakeBy(this.#context.clock.now())
  }

  stop(): Promise<void> {
    return this.#alarm.stop()
  }

  /** As JSON. Reads the outbox first: a match leaves it only once it is in the archive. */
  async receipt(matchId: string): Promise<string | null> {
    const finished = await this.#outbox.find(matchId)
    if (!finished) return this.#archive.find(matchId)
    const recording = this.catchUp()
      .then(() => (this.#isFailing ? null : this.#archive.find(matchId)))
      .catch(() => null)
    const recorded = await atMost(this.#context.clock, RECEIPT_PATIENCE_MS, recording)
    // Only the archive knows whether the pair has used up its rated matches for the day.
    return recorded ?? JSON.stringify({ ...finished, rated: isRateable(finished) })
  }

  /** Records what is waiting now, if the archive will take it. */
  async catchUp(): Promise<void> {
    if (this.#isFailing) return
    await this.#recordSome().catch((error: unknown) => {
      this.#noteFailure(error)
      this.wake()
    })
  }

  async #work(): Promise<number> {
    const { clock, report } = this.#context
    try {
      const isDone = (await this.#recordSome()) && (await this.#sweepSome(clock.now()))
      if (this.#isFailing) report('Finished matches are being archived again')
      this.#isFailing = false
      return isDone ? this.#sweepsAt : clock.now()
    } catch (error) {
      this.#noteFailure(error)
      return clock.now() + RETRY_MS
    }
  }

  #noteFailure(error: unknown): void {
    // The outbox is part of the store, whose outage is reported elsewhere.
    if (this.#isFailing || error instanceof StoreUnavailable) return
    this.#isFailing = true
    this.#context.report('Finished matches are waiting to be archived', error)
  }

  /** True if none is left. Calls take turns, so one never writes inside another's transaction. */
  #recordSome(): Promise<boolean> {
    const record = () => this.#recordOldest()
    return (this.#lastRecording = this.#lastRecording.then(record, record))
  }

  async #recordOldest(): Promise<boolean> {
    const matches = await this.#outbox.oldest(RECORDED_AT_ONCE)
    if (matches.length === 0) return true
    await this.#archive.record(matches)
    await this.#outbox.remove(matches.map(({ id }) => id))
    return matches.length < RECORDED_AT_ONCE
  }

  /** True if none is left. */
  async #sweepSome(now: number): Promise<boolean> {
    if (now < this.#sweepsAt) return true
    const remove = (againstBot: boolean, days: number) =>
      this.#archive.removeReceipts(againstBot, now - days * DAY_MS, REMOVED_AT_ONCE)
    let removed = await remove(true, this.#keepDays ?? BOT_MATCH_DAYS)
    if (this.#keepDays !== null) removed += await remove(false, this.#keepDays)
    if (removed >= REMOVED_AT_ONCE) return false
    await this.#archive.removePairCounts(now - DAY_MS)
    this.#sweepsAt = now + SWEEP_SPACING_MS
    return true
  }
}
