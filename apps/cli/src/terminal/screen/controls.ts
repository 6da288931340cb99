import type { Client } from '@rpsls/client'
import type { Reply } from '@rpsls/protocol'
import { BOMB, gesturesOf, type Gesture } from '@rpsls/rules'
import { inert } from '../wording/inert.ts'

/** A gesture's first letter, or its last if an earlier gesture starts the same: k for Spock. */
export function letterOf(gesture: Gesture, all: readonly Gesture[]): string {
  const first = gesture.charAt(0)
  return all.find((each) => each.startsWith(first)) === gesture ? first : gesture.slice(-1)
}

/** What the keys have done to the screen, beyond the game itself. */
export interface Panels {
  showsRules: boolean
  asksToResign: boolean
  /** Why the last key did nothing. */
  complaint: string | null
}

/** Turns keys into moves and commands. */
export class Controls implements Panels {
  showsRules = false
  #resigning: string | undefined
  #complaint: { text: string; turn: string } | undefined
  #typed = ''
  readonly #client: Client
  readonly #entrust: boolean

  constructor(client: Client, entrust = false) {
    this.#entrust = entrust
    this.#client = client
  }

  get asksToResign(): boolean {
    const match = this.#client.state.table?.room.match
    return Boolean(match && !match.result && match.id === this.#resigning)
  }

  get complaint(): string | null {
    return this.#complaint?.turn === this.#turn() ? this.#complaint.text : null
  }

  async press(key: string): Promise<void> {
    this.#complaint = undefined
    this.#typed = (this.#typed + key).slice(-BOMB.length)
    const turn = this.#turn()
    const reply = await this.#obey(key)
    if (reply && !reply.ok) this.#complaint = { text: inert(reply.error.message), turn }
  }

  #obey(key: string): Reply | Promise<Reply> | undefined {
    const client = this.#client
    const wasAsking = this.asksToResign
    this.#resigning = undefined
    if (wasAsking) return key === 'y' ? client.resign() : undefined
    if (key === '?') this.showsRules = !this.showsRules

    const { table } = client.state
    const match = table?.room.match
    if (!table || !match || table.seat === null) return undefined
    if (match.result) {
      return key === 'a' ? client.rematch(!table.room.seats[table.seat]?.wantsRematch) : undefined
    }
    if (key === 'x') this.#resigning = match.id
    const gesture = gesturesOf(table.room.settings.variant).find(
      (each, at, all) => key === letterOf(each, all) || key === String(at + 1),
    )
    const move = this.#typed === BOMB ? BOMB : gesture
    // A key is for the round on the screen. It never waits for the next one.
    return move && table.move.status === 'open'
      ? client.play(move, { entrust: this.#entrust })
      : undefined
  }

  #turn(): string {
    const match = this.#client.state.table?.room.match
    return JSON.stringify([match?.id, match?.round, match?.result])
  }
}
