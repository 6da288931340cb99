import type { MatchView, Payload } from '@rpsls/protocol'
import {
  commitmentOf,
  otherSeat,
  randomHex,
  SALT_DIGITS,
  type Play,
  type Random,
  type Seat,
} from '@rpsls/rules'
import type { Secret, Secrets } from './secrets.ts'
import type { MoveState } from '../state/state.ts'

export type MoveMessage =
  | { name: 'move:commit'; payload: Payload<'move:commit'>; secret: Secret }
  | { name: 'move:reveal'; payload: Payload<'move:reveal'>; secret: Secret }

// A tab that lags a little must still find the secret of the round that it is showing.
const ENDED_ROUNDS_KEPT = 2

/** One seat's sealed moves in one room, and the message that it owes. */
export class SealedMoves {
  readonly #secrets: Secrets
  readonly #code: string
  /** Secrets known to be older than any view still to come, by commitment. */
  readonly #earlier = new Map<string, Secret>()

  constructor(secrets: Secrets, code: string) {
    this.#secrets = secrets
    this.#code = code
  }

  /** Takes up what was stored before the room was asked for, and so is older than the answer. */
  recall(stored: Secret[]): void {
    mergeInto(this.#earlier, stored)
  }

  earlierSecrets(match: MatchView): Secret[] {
    return [...this.#earlier.values()].filter((secret) => secret.match === match.id)
  }

  /** With our own copies, in case another tab has cleared the stored ones. */
  secretsOf(match: MatchView): Secret[] {
    const all = mergeInto(new Map(this.#earlier), this.#secrets.ofRoom(this.#code))
    return [...all.values()].filter((secret) => secret.match === match.id)
  }

  /** `held` is the commitment whose opening the server is known to have. */
  moveState(match: MatchView, seat: Seat, held: string | null): MoveState {
    const secret = this.#openSecret(match, seat)
    if (!secret) return { status: match.commitments[seat] === null ? 'open' : 'elsewhere' }
    const sealed = { status: 'sealed', gesture: secret.gesture as Play } as const
    return secret.commitment === held ? { ...sealed, held: true } : sealed
  }

  seal(
    match: MatchView,
    seat: Seat,
    gesture: Play,
    random: Random,
    when: Pick<Secret, 'sealedAt' | 'byTurns'>,
  ): void {
    const salt = randomHex(random, SALT_DIGITS)
    const move = { code: this.#code, match: match.id, round: match.round, gesture, salt }
    const commitment = commitmentOf({ ...move, seat })
    this.#save({ ...move, commitment, accepted: false, against: null, ...when })
  }

  /** Lets the open round's move go to the server now. Returns the message that gives it. */
  entrust(match: MatchView, seat: Seat): Payload<'move:commit'> | null {
    const secret = this.#openSecret(match, seat)
    if (secret && match.commitments[otherSeat(seat)] === null && !secret.against) {
      this.#save({ ...secret, entrusted: true })
    }
    const owed = this.owed(match, seat, true)
    return owed && { ...owed.payload, commitment: owed.secret.commitment }
  }

  accept(match: MatchView, commitment: string | null): void {
    const secret = this.secretsOf(match).find((held) => held.commitment === commitment)
    // Until a view shows an early opening's commitment, its round must not seem to have reopened.
    if (secret?.against && secret.round === match.round && match.phase === 'commit') return
    if (secret && !secret.accepted) this.#save({ ...secret, accepted: true })
  }

  /** The message to send now. If it opens the move, the opponent's commitment is saved first. */
  owed(match: MatchView, seat: Seat, mayOpenEarly: boolean): MoveMessage | null {
    const secret = this.#openSecret(match, seat)
    if (!secret) return null
    const { code, round, commitment, gesture, salt } = secret
    const slot = { code, match: match.id, round }
    const isShown = match.commitments[seat] !== null
    const against = match.commitments[otherSeat(seat)]
    if (secret.against && secret.against !== against) return null
    // A move that was accepted and is not shown yet will be soon, and is then revealed.
    const opens = against !== null && (isShown || (mayOpenEarly && !secret.accepted))
    const opened = { ...slot, commitment, gesture, salt }
    if (!opens) {
      if (secret.entrusted && mayOpenEarly) return { name: 'move:commit', payload: opened, secret }
      const isOwed = !isShown && !secret.against
      return isOwed ? { name: 'move:commit', payload: { ...slot, commitment }, secret } : null
    }
    if (!this.#earlier.get(commitment)?.against) {
      this.#save({ ...secret, accepted: secret.accepted || isShown, against })
    }
    return isShown
      ? { name: 'move:reveal', payload: { ...slot, gesture, salt }, secret }
      : { name: 'move:commit', payload: opened, secret }
  }

  /** Forgets the secrets that the match has moved well past. */
  tidy(match: MatchView): void {
    for (const secret of this.secretsOf(match)) {
      if (!match.result && secret.round >= match.round - ENDED_ROUNDS_KEPT) continue
      this.#secrets.remove(secret)
      this.#earlier.delete(secret.commitment)
    }
  }

  // Two tabs may each have sealed a move. The one that the server shows is the one that counts.
  #openSecret(match: MatchView, seat: Seat): Secret | undefined {
    const sealed = this.secretsOf(match).filter(({ round }) => round === match.round)
    const shown = match.commitments[seat]
    if (shown !== null) return sealed.find(({ commitment }) => commitment === shown)
    return sealed.find(({ accepted }) => accepted) ?? sealed[0]
  }

  #save(secret: Secret): void {
    this.#secrets.save(secret)
    this.#earlier.set(secret.commitment, secret)
  }
}

// Another tab may have written over our copy with an older one. What either has learnt stands.
function mergeInto(held: Map<string, Secret>, stored: Secret[]): Map<string, Secret> {
  for (const secret of stored) {
    const { accepted, against, entrusted } = held.get(secret.commitment) ?? secret
    const learnt = { accepted: accepted || secret.accepted, against: against ?? secret.against }
    held.set(secret.commitment, { ...secret, ...learnt, ...(entrusted && { entrusted }) })
  }
  return held
}
