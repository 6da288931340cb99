import { isTryLater, refuse, type PartyMember, type Reply } from '@rpsls/protocol'
import { isGesture, randomHex, SALT_DIGITS, throwCommitment, type Play } from '@rpsls/rules'
import { retryAfter } from '../connection/retry.ts'
import type { Line } from '../line.ts'
import type { MoveState } from '../state/state.ts'
import type { Secret } from '../storage/secrets.ts'

const NO_THROW = refuse('stale', { message: 'No throw is open.', detail: 'no_round' })

/** One player's sealed moves in a throwdown. They are in storage, which another tab may share. */
export class Thrower {
  doubted: { game: string; round: number } | null = null
  readonly #line: Line
  readonly #changed: () => void
  /** The last message that was sent, so that it is not sent twice. */
  #sent = ''
  #held = ''

  constructor(line: Line, changed: () => void) {
    this.#line = line
    this.#changed = changed
  }

  moveState(me: PartyMember | null): MoveState {
    if (!me?.throw) return { status: 'none' }
    const secret = this.#secretOf(me)
    if (secret) {
      const held = this.#held === secret.commitment && { held: true as const }
      return { status: 'sealed', gesture: secret.gesture as Play, ...held }
    }
    if (me.throw.commitment) return { status: 'elsewhere' }
    return { status: me.throw.phase === 'commit' ? 'open' : 'none' }
  }

  seal(me: PartyMember | null, gesture: string): Reply {
    const { connection, random, clock, secrets } = this.#line
    const { status } = this.moveState(me)
    if (!me?.throw || !me.game || status === 'none') return NO_THROW
    if (!isGesture(me.settings.variant, gesture)) return refuse('illegal_gesture')
    if (status !== 'open') return refuse('already_committed')
    const { code, game } = me
    const move = { round: me.throw.round, gesture, salt: randomHex(random, SALT_DIGITS) }
    const commitment = throwCommitment({ ...move, game, player: connection.playerId })
    const unsent = { accepted: false, against: null, sealedAt: clock.now() }
    secrets.save({ ...move, code, match: game, commitment, ...unsent })
    return { ok: true }
  }

  entrust(me: PartyMember | null, isLeaving: boolean): Reply {
    const secret = me && this.#secretOf(me)
    if (!secret) return refuse('stale', { message: 'No move is sealed.', detail: 'no_move' })
    this.#line.secrets.save({ ...secret, entrusted: true })
    const isSafe = this.#held === secret.commitment
    if (isLeaving && !isSafe) this.#line.connection.dispatch?.(payloadOf(secret, true))
    return { ok: true }
  }

  /** After entering again, the server may lack what was sent. */
  forgetSent(): void {
    this.#sent = ''
  }

  /**
   * Checks the throws that we revealed in, and forgets those that are over. Another tab may be ahead
   * of this view, so a secret of which it says nothing is let be.
   */
  review({ code, game, phase, throw: open, lastThrow: last }: PartyMember): void {
    const { secrets } = this.#line
    for (const secret of secrets.ofRoom(code)) {
      const { match, round, against } = secret
      if (match !== game) continue
      const seal = [open, last].find((each) => each?.round === round)?.seal ?? against
      if (against !== null && seal !== against) this.doubted = { game: match, round }
      if (phase === 'over' || round <= (last?.round ?? 0)) secrets.remove(secret)
    }
  }

  sendOwed(me: PartyMember): void {
    const { requests, connection, secrets, clock } = this.#line
    const secret = this.#secretOf(me)
    if (!secret || !me.throw || !requests.isUp) return
    const { commitment, seal } = me.throw
    const opens = seal !== null || Boolean(secret.entrusted)
    const message = `${secret.commitment}:${opens}`
    if (message === this.#sent || (commitment !== null && !opens)) return
    this.#sent = message
    // The seal is saved before the opening leaves, so that a later change to it shows.
    secrets.save({ ...secret, against: secret.against ?? seal })
    const { code, match: game, round, gesture, salt } = secret
    const sending =
      seal === null
        ? connection.send('party:commit', payloadOf(secret, opens))
        : connection.send('party:reveal', { code, game, round, gesture, salt })
    void sending.then((reply) => {
      if (reply.ok && opens) this.#held = secret.commitment
      this.#changed()
      if (reply.ok || !isTryLater(reply.error)) return
      retryAfter(clock, reply.error, () => {
        if (this.#sent === message) this.forgetSent()
        this.#changed()
      })
    })
  }

  /** Once the commitments are closed, only the one that is among them counts. */
  #secretOf({ code, game, throw: open }: PartyMember): Secret | undefined {
    if (!open || (open.phase === 'reveal' && open.commitment === null)) return undefined
    return this.#line.secrets
      .ofRoom(code)
      .find(
        ({ match, round, commitment }) =>
          match === game && round === open.round && commitment === (open.commitment ?? commitment),
      )
  }
}

function payloadOf(
  { code, match: game, round, commitment, gesture, salt }: Secret,
  opens: boolean,
) {
  return { code, game, round, commitment, ...(opens && { gesture, salt }) }
}
