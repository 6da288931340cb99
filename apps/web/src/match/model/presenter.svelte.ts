import { isCheated, isOpenedByBoth } from '@rpsls/rules'
import { cue } from '../../device/cues.ts'
import { reducedMotion } from '../../ui/motion.ts'
import { outcomeFor, type MatchModel } from './model.ts'

const COUNT_MS = 630
/** Taps closer together than this are one burst, which makes one move however long it lasts. */
const BURST_MS = 300

/**
 * Shows a match a three-count late whenever a round ends, and takes the player's taps.
 * Only the picture waits. The client has already revealed, checked and moved on.
 */
export class Presenter {
  match = $state.raw<MatchModel | null>(null)
  isCounting = $state(false)
  isInBurst = $state(false)
  readonly play: (move: string) => boolean
  #latest: MatchModel | null = null
  #countTimer: number | undefined
  #burstTimer: number | undefined

  /** `play` seals a move, and returns false if it was refused. */
  constructor(play: (move: string) => boolean) {
    this.play = play
  }

  get canPlay(): boolean {
    return Boolean(this.match?.awaitsMove) && !this.isCounting && !this.isInBurst
  }

  see(match: MatchModel | null): void {
    const before = this.#latest
    this.#latest = match
    const last = match?.rounds.at(-1)
    const isSameMatch = match?.id === before?.id
    const hasRoundEnded = isSameMatch && last && last.number > (before?.rounds.at(-1)?.number ?? 0)

    if (!hasRoundEnded) {
      if (!this.isCounting || !isSameMatch) this.#show()
    } else if (reducedMotion.matches || document.hidden || !isOpenedByBoth(last)) this.#reveal()
    else if (!this.isCounting) {
      this.isCounting = true
      this.#countTimer = window.setTimeout(() => this.#reveal(), COUNT_MS)
    }
  }

  tap(move: string): void {
    if (this.canPlay) this.play(move)
    this.startBurst()
  }

  /** Taps that follow closely make no move. */
  startBurst(): void {
    this.isInBurst = true
    clearTimeout(this.#burstTimer)
    this.#burstTimer = window.setTimeout(() => (this.isInBurst = false), BURST_MS)
  }

  #show(): void {
    clearTimeout(this.#countTimer)
    this.isCounting = false
    this.match = this.#latest
  }

  #reveal(): void {
    this.#show()
    const last = this.#latest?.rounds.at(-1)
    const seat = this.#latest?.viewer ?? null
    if (last && isCheated(last)) cue('bomb')
    else if (last && seat !== null) cue(outcomeFor(seat, last))
  }
}
