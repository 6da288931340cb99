import {
  parseCommand,
  plainName,
  refuse,
  type Command,
  type Problem,
  type Refusal,
  type Reply,
  type ServerEvents,
} from '@rpsls/protocol'
import { BOT_LEVELS, VARIANTS, type Player } from '@rpsls/rules'
import type { Context } from '../context.ts'
import type { Game } from '../game.ts'
import { Allowance } from '../limits/allowance.ts'
import { StoreUnavailable } from '../rooms/room-store.ts'
import { Caller } from './caller.ts'
import type { Peer } from './peer.ts'
import { Turns } from './turns.ts'

/** A client that gets this many rate refusals in a row is not listening to them. */
const IGNORED_REFUSALS = 1000

/** A message, as it was judged on arrival. */
interface Request {
  name: unknown
  parsed: Reply<{ command: Command }>
  overLimit: Refusal | null
  callback: ((reply: Reply) => void) | null
}

/** One connection's conversation. Its commands take effect one at a time, in the order sent. */
export class Session {
  readonly #context: Context
  readonly #peer: Peer
  readonly #caller: Caller
  readonly #allowance: Allowance | null
  readonly #turns = new Turns((error) => this.#report('A connection could not be served', error))
  #refusalsInARow = 0

  constructor(game: Game, peer: Peer, player: Player, shareUrl: string | null) {
    const rate = game.limits.commandsPerSocket
    this.#context = game.context
    this.#peer = peer
    this.#allowance = rate && new Allowance(rate, 'commands')
    // `matched` waits its turn, so it always comes after the acknowledgement.
    this.#caller = new Caller(game, peer, player, (payload) =>
      this.#turns.take(() => peer.send({ name: 'matched', payload })),
    )
    const payload = { player, variants: VARIANTS, bots: BOT_LEVELS, shareUrl }
    peer.send({ name: 'welcome', payload })
  }

  /** Takes a message just as it came: a name, then a payload and perhaps a callback. */
  receive(name: unknown, args: unknown[]): void {
    const last = args.at(-1)
    const callback = typeof last === 'function' ? (last as Request['callback']) : null
    const payloads = args.length - (callback ? 1 : 0)
    const message = 'A command takes one payload and, if you like, a callback.'
    const parsed =
      payloads > 1
        ? refuse('bad_request', { field: 'arguments', message })
        : parseCommand(name, payloads === 1 ? args[0] : undefined)
    // Counted on arrival, so that a flood can't build up behind the commands being stored.
    const overLimit = this.#allowance?.take(this.#context.clock.now()) ?? null
    this.#turns.take(() => this.#serve({ name, parsed, overLimit, callback }))
  }

  /** Commands that arrived before the connection closed still count. */
  close(): void {
    this.#turns.take(() => this.#caller.hangUp())
  }

  async #serve({ name, parsed, overLimit, callback }: Request): Promise<void> {
    const command = parsed.ok ? parsed.command : null
    let reply: Reply
    try {
      reply = this.#heed(overLimit) ?? (command ? await this.#caller.ask(command) : parsed)
    } catch (error) {
      this.#report(`${plainName(String(name))} failed`, error)
      reply = refuse('unavailable')
    }
    callback?.(reply)
    if (reply.ok) return
    this.#context.monitor?.refused(command?.name ?? 'invalid', reply.error.code)
    if (!callback)
      this.#peer.send({ name: 'refused', payload: refusedEvent(name, command, reply.error) })
  }

  // An outage is reported once, by whoever watches the store.
  #report(what: string, error: unknown): void {
    if (!(error instanceof StoreUnavailable)) this.#context.report(what, error)
  }

  #heed(refusal: Refusal | null): Refusal | null {
    this.#refusalsInARow = refusal ? this.#refusalsInARow + 1 : 0
    if (this.#refusalsInARow === IGNORED_REFUSALS) this.#peer.drop()
    return refusal
  }
}

function refusedEvent(name: unknown, command: Command | null, error: Problem) {
  const event: ServerEvents['refused'] = { command: plainName(String(name)), error }
  if (!command) return event
  const { payload } = command
  if ('code' in payload) event.code = payload.code
  if ('match' in payload) event.match = payload.match
  if ('round' in payload) event.round = payload.round
  return event
}
