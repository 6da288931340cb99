import { isOpenedByBoth } from '@rpsls/rules'
import { cue } from '../../device/cues.ts'
import { reducedMotion } from '../../ui/motion.ts'
import { finisherOf, outcomeFor, type MatchModel } from './model.ts'

// The stage's styles keep the same time.
const BEAT_MS = 220
const BEATS = 3
const FINISHER_MS = 640
/** Taps closer together than this are one burst, which makes one move however long it lasts. */
const BURST_MS = 300

const roundsIn = (match: MatchModel | null) => match?.rounds.at(-1)?.number ?? 0

/**
 * Makes a show of each round that ends: a three-count, then the result with its finisher. It also
 * takes the player's taps. Only the picture waits. The client has already revealed and moved on.
 */
export class Presenter {
  match = $state.raw<MatchModel | null>(null)
  isCounting = $state(false)
  isFinishing = $state(false)
  isInBurst = $state(false)
  isMuted = false
  readonly play: (move: string) => boolean
  #latest: MatchModel | null = null
  #showTimer: number | undefined
  #burstTimer: number | undefined

  /** `play` seals a move, and returns false if it was refused. */
  constructor(play: (move: string) => boolean) {
    this.play = play
  }

  get isShowing(): boolean {
    return this.isCounting || this.isFinishing
  }

  get canPlay(): boolean {
    return Boolean(this.match?.awaitsMove) && !this.isShowing && !this.isInBurst
  }

  see(match: MatchModel | null): void {
    this.#latest = match
    const ahead = roundsIn(match) - roundsIn(this.match)
    const last = match?.rounds.at(-1)
    if (match?.id !== this.match?.id || ahead < 0) {
      this.#stop()
      this.match = match
    } else if (ahead === 0) this.match = match
    // A round that ends in mid-show has its turn afterwards.
    else if (this.isShowing) return
    else if (reducedMotion.matches || document.hidden || !last || !isOpenedByBoth(last)) {
      this.#reveal()
    } else this.#count(1)
  }

  tap(move: string): void {
    if (this.canPlay) this.play(move)
    else this.skip()
    this.startBurst()
  }

  /** Goes straight to the show's last frame. The tap that asks for it makes no move. */
  skip(): void {
    if (!this.isShowing) return
    this.#stop()
    if (roundsIn(this.#latest) > roundsIn(this.match)) this.#reveal()
    this.startBurst()
  }

  /** Taps that follow closely make no move. */
  startBurst(): void {
    this.isInBurst = true
    clearTimeout(this.#burstTimer)
    this.#burstTimer = window.setTimeout(() => (this.isInBurst = false), BURST_MS)
  }

  #count(beat: number): void {
    this.isCounting = true
    if (!this.isMuted) cue(beat < BEATS ? 'beat' : 'lastBeat')
    const next = () => (beat < BEATS ? this.#count(beat + 1) : this.#finish())
    this.#showTimer = window.setTimeout(next, BEAT_MS)
  }

  #finish(): void {
    this.isCounting = false
    this.isFinishing = true
    this.#reveal()
    this.#showTimer = window.setTimeout(() => {
      this.#stop()
      this.see(this.#latest)
    }, FINISHER_MS)
  }

  #stop(): void {
    clearTimeout(this.#showTimer)
    this.isCounting = this.isFinishing = false
  }

  #reveal(): void {
    const match = (this.match = this.#latest)
    const last = match?.rounds.at(-1)
    if (!match || !last || this.isMuted) return
    const finisher = finisherOf(match.settings.variant, last)
    const outcome = match.viewer === null ? 'draw' : outcomeFor(match.viewer, last)
    if (outcome !== 'draw') cue(outcome)
    if (finisher ?? last.winner === null) cue(finisher ?? 'draw')
  }
}
