import type { Clock, ServerEvent } from '@rpsls/protocol'
import type { Broadcast, Peer } from '../gateway/peer.ts'

/** Views that follow each other within this time reach a crowd as one. */
const GATHER_MS = 50
const SLICE = 100

/** Passes a room's latest view to a crowd, a slice at a time, so that players never wait for it. */
export class Relay {
  readonly crowd = new Set<Peer>()
  readonly #clock: Clock
  readonly #broadcast: Broadcast
  #latest: ServerEvent | null = null
  #isBusy = false

  constructor(clock: Clock, broadcast: Broadcast) {
    this.#clock = clock
    this.#broadcast = broadcast
  }

  offer(view: ServerEvent): void {
    this.#latest = view
    if (this.#isBusy) return
    this.#isBusy = true
    this.#clock.after(GATHER_MS, () => this.#pass(this.#latest, this.crowd.values()))
  }

  /** `first` is the view that the pass began with. If it is outdated, another pass follows. */
  #pass(first: ServerEvent | null, rest: Iterator<Peer, undefined>): void {
    const view = this.#latest
    if (!view) return
    const slice: Peer[] = []
    for (let peer; slice.length < SLICE && (peer = rest.next().value);) slice.push(peer)
    this.#broadcast(slice, view)
    if (slice.length === SLICE) return void this.#clock.after(0, () => this.#pass(first, rest))
    this.#isBusy = false
    if (view !== first) this.offer(view)
  }
}
