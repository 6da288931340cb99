import { hash } from 'node:crypto'
import { judge, sealedText, SEATS } from '@rpsls/rules'
import type { Gesture, Opening, Pair, Seat, Slot } from '@rpsls/rules'
import { Failure } from '../failure.ts'
import type { Outcome, Sealed } from './inbox.ts'

export interface Secret {
  gesture: Gesture
  salt: string
  commitment: string
}

/** The same as `commitmentOf` in the rules, but native, to keep the driver light. */
export function seal(move: Slot & Opening): string {
  return hash('sha256', sealedText(move))
}

export function winnerOf([first, second]: Pair<Secret>): Seat | null {
  return judge('rpsls', first.gesture, second.gesture).winner
}

export function checkSealed({ round, commitments }: Sealed, secrets: Pair<Secret>): void {
  if (SEATS.every((seat) => [null, secrets[seat].commitment].includes(commitments[seat]))) return
  throw new Failure(`The server changed a commitment in round ${round}.`)
}

export function checkOutcome(heard: Outcome, expected: Outcome): void {
  const isRight =
    heard.round === expected.round &&
    heard.winner === expected.winner &&
    SEATS.every(
      (seat) =>
        heard.score[seat] === expected.score[seat] &&
        heard.openings[seat].gesture === expected.openings[seat].gesture &&
        heard.openings[seat].salt === expected.openings[seat].salt,
    )
  if (!isRight) throw new Failure(`The server gave a wrong result for round ${expected.round}.`)
}
