import {
  isTryLater,
  refuse,
  type Clock,
  type Connection,
  type Entry,
  type Problem,
  type Reply,
  type RoomView,
  type ServerEvents,
} from '@rpsls/protocol'
import { bySeat, isLegal, type Random, type Round } from '@rpsls/rules'
import { retryAfter } from '../connection/retry.ts'
import { mismatch, type Halt } from '../state/halt.ts'
import { withChanges } from '../state/observable.ts'
import type { MoveState, TableState } from '../state/state.ts'
import type { MoveMessage, SealedMoves } from '../storage/sealed-moves.ts'
import type { Verified } from '../verify/history.ts'
import { notYourMove } from '../verify/own-moves.ts'
import { verifyView } from '../verify/view.ts'

/** With the time that a probe takes, a dead line is noticed within 3 s of a move. */
const ANSWER_MS = 1400

const CANNOT_HOLD = refuse('unsupported_protocol', {
  message: 'This server is too old to hold a move for you.',
  detail: 'early',
})

export interface TableHost {
  connection: Connection
  clock: Clock
  random: Random
  /** Whether the table is up to date and the connection is up, so that a move may be sent. */
  isCurrent(): boolean
  serverHas(feature: string): boolean
  /** Asks for the room again. */
  catchUp(): void
  changed(): void
}

/** One followed room: checks each view, and sends the seat's moves until they count. */
export class Table {
  readonly code: string
  /** Null for a spectator. */
  readonly moves: SealedMoves | null
  readonly #host: TableHost
  #verified: Verified | null = null
  #state: TableState
  /** The message that is on its way or has been answered, so that it is not sent twice. */
  #sent: MoveMessage | null = null
  #held: string | null = null
  #cancelRetry: (() => void) | undefined

  constructor(host: TableHost, entry: Entry, moves: SealedMoves | null) {
    this.#host = host
    this.#state = {
      // Nothing of the match is shown until a view has passed the checks.
      room: { ...entry.room, match: null },
      seat: entry.seat,
      rounds: [],
      audience: entry.audience,
      move: { status: 'none' },
      clockOffset: 0,
      skippedMatch: null,
      halt: null,
    }
    this.code = entry.room.code
    this.moves = moves
  }

  get state(): TableState {
    const move = this.#moveState()
    const isNew = JSON.stringify(move) !== JSON.stringify(this.#state.move)
    if (isNew) this.#update({ move })
    return this.#state
  }

  enter({ room, rounds, audience }: Entry): void {
    this.#update({ audience })
    this.#sent = null
    this.#take(room, rounds)
  }

  /** `skipped` are rounds that ended between the last view and this one. */
  see(room: RoomView, skipped: Round[]): void {
    if (room.version <= (this.#verified?.room.version ?? 0)) return
    const { match } = this.#state.room
    const known = (match?.id === room.match?.id && match?.last?.number) || 0
    // If they leave a gap, the room is asked for again.
    this.#take(room, (skipped[0]?.number ?? Infinity) <= known + 1 ? skipped : null)
  }

  /** Hears of a refusal of a message that asked for no answer. */
  refused({ command, match, round, error }: ServerEvents['refused']): void {
    const { name, payload } = this.#sent ?? {}
    if (command === name && match === payload?.match && round === payload?.round)
      this.#refused(error)
  }

  setAudience(audience: number): void {
    this.#update({ audience })
  }

  stop(halt: Halt): void {
    if (!this.#state.halt) this.#update({ halt })
  }

  play(gesture: string): Reply {
    const turn = this.#turn()
    if (!this.moves) return refuse('not_seated')
    const message = this.#state.halt?.message ?? 'No round is open.'
    if (!turn) return refuse('stale', { message, detail: 'no_round' })
    const { room, match, seat } = turn
    const bots = bySeat((at) => Boolean(room.seats[at]?.bot))
    if (!isLegal({ settings: room.settings, bots }, seat, gesture)) return refuse('illegal_gesture')
    if (this.#moveState().status !== 'open') return refuse('already_committed')
    const byTurns = room.settings.turnDays ? true : undefined
    this.moves.seal(match, seat, gesture, this.#host.random, {
      sealedAt: this.#host.clock.now(),
      byTurns,
    })
    return { ok: true }
  }

  entrust(isLeaving: boolean): Reply {
    const turn = this.#turn()
    if (!this.#host.serverHas('early')) return CANNOT_HOLD
    const payload = turn?.moves.entrust(turn.match, turn.seat)
    if (!payload) return refuse('stale', { message: 'No move is sealed.', detail: 'no_move' })
    const isSafe = this.#held === payload.commitment
    if (isLeaving && !isSafe) this.#host.connection.dispatch?.(payload)
    return { ok: true }
  }

  /** Sends what the seat owes. An opening leaves from here at once, and never waits for a timer. */
  sendOwed(): void {
    const { connection, clock } = this.#host
    const message = this.#host.isCurrent() ? this.#owed() : null
    if (!message || (this.#sent && isCoveredBy(message, this.#sent))) return
    this.#sent = message
    // No view shows that the server has an entrusted move.
    if (!connection.post || !this.#host.serverHas('patches') || message.secret.entrusted) {
      this.#ask(message)
      return
    }

    // The view that it changes is its answer. If none comes, we ask, and test the line.
    connection.post(message.name, message.payload)
    this.#cancelRetry?.()
    this.#cancelRetry = clock.after(ANSWER_MS, () => {
      if (this.#sent !== message || !this.#host.isCurrent() || !this.#owed()) return
      this.#ask(message)
      connection.probe()
    })
  }

  dispose(): void {
    this.#cancelRetry?.()
    this.#sent = null
  }

  #owed(): MoveMessage | null {
    const turn = this.#turn()
    return turn?.moves.owed(turn.match, turn.seat, this.#host.serverHas('early')) ?? null
  }

  #ask(message: MoveMessage): void {
    void this.#host.connection.send(message.name, message.payload).then((reply) => {
      if (reply.ok) this.#accepted(message)
      else if (this.#sent === message) this.#refused(reply.error)
      this.#host.changed()
    })
  }

  #update(changes: Partial<TableState>): void {
    this.#state = withChanges(this.#state, changes)
  }

  #take(room: RoomView, entryRounds: Round[] | null): void {
    if (this.#state.halt) return
    const verified = this.#verify(room, entryRounds)
    if (!verified) return
    const { seat, rounds, skippedMatch } = (this.#verified = verified)
    this.#update({
      room,
      seat,
      rounds,
      skippedMatch,
      clockOffset: room.now - this.#host.clock.now(),
    })
    if (!room.match || seat === null) return
    this.moves?.accept(room.match, room.match.commitments[seat])
    this.moves?.tidy(room.match)
  }

  #verify(room: RoomView, entryRounds: Round[] | null): Verified | null {
    const player = { playerId: this.#host.connection.playerId, moves: this.moves }
    const outcome = verifyView(this.#verified, room, entryRounds, player)
    if (outcome === 'gap') this.#host.catchUp()
    else if ('kind' in outcome) this.stop(outcome)
    else return outcome
    return null
  }

  // The view may have come first. If it shows another move in our seat, one of the two is a lie.
  #accepted({ name, secret, payload }: MoveMessage): void {
    if ('salt' in payload) this.#held = secret.commitment
    const room = this.#verified?.room
    if (name !== 'move:commit' || !this.moves || room?.match?.id !== secret.match) return
    const round = this.#verified?.rounds.findLast(({ number }) => number === secret.round)
    if (round?.overtaken) this.stop(notYourMove(secret.round))
    this.moves.accept(room.match, secret.commitment)
    this.#verify(room, null)
  }

  #refused(problem: Problem): void {
    if (problem.code === 'bad_reveal' || problem.code === 'illegal_gesture') {
      this.stop(mismatch('refused_move', 'the server refused the very move that you sealed'))
      return
    }
    // Any other refusal means that the room has moved on. Its view is usually here already.
    const attempt = this.#sent
    this.#cancelRetry?.()
    this.#cancelRetry = retryAfter(this.#host.clock, problem, () => {
      if (this.#sent !== attempt || !this.#owed()) return
      this.#sent = null
      if (!isTryLater(problem)) this.#host.catchUp()
      this.#host.changed()
    })
  }

  #moveState(): MoveState {
    const turn = this.#turn()
    return turn ? turn.moves.moveState(turn.match, turn.seat, this.#held) : { status: 'none' }
  }

  #turn() {
    if (this.#state.halt || !this.moves || !this.#verified) return null
    const { seat, room } = this.#verified
    if (seat === null || !room.match || room.match.result) return null
    return { room, match: room.match, seat, moves: this.moves }
  }
}

/** A commitment that was opened early needs no reveal. */
function isCoveredBy(message: MoveMessage, sent: MoveMessage): boolean {
  const isSameMove = message.secret.commitment === sent.secret.commitment
  return isSameMove && ('salt' in sent.payload || !('salt' in message.payload))
}
