import type { IncomingMessage } from 'node:http'
import { parseHandshake, refuse, type Refusal } from '@rpsls/protocol'
import type { Player } from '@rpsls/rules'
import { Server, type Socket } from 'socket.io'
import type { Game } from '../game.ts'
import type { Limits } from '../limits/limits.ts'
import { Tally } from '../limits/tally.ts'
import { Session } from './session.ts'
import { SocketPeer } from './socket-peer.ts'

// A dead phone is noticed within their sum. Socket.IO's defaults take 45 s.
const PING_INTERVAL_MS = 10_000
const PING_TIMEOUT_MS = 8000
const HANDSHAKE_TIMEOUT_MS = 10_000

export interface Addresses {
  ofClient(request: IncomingMessage): string
  toShare(request: IncomingMessage): string | null
}

type Transport = Socket['conn']

/** Carries sessions over Socket.IO. */
export class SocketGateway {
  readonly io: Server
  readonly #limits: Limits
  readonly #addresses: Addresses
  /** Open transports by address, whether or not their handshake was accepted. */
  readonly #transports = new Tally()

  constructor(limits: Limits, addresses: Addresses) {
    this.#limits = limits
    this.#addresses = addresses
    this.io = new Server({
      serveClient: false,
      // Identity is a token, never a cookie, so a page from anywhere gains nothing by connecting.
      cors: { origin: '*' },
      maxHttpBufferSize: limits.messageBytes,
      pingInterval: PING_INTERVAL_MS,
      pingTimeout: PING_TIMEOUT_MS,
      connectTimeout: HANDSHAKE_TIMEOUT_MS,
      // Twice the limit leaves room to tell those just past it why they are refused.
      allowRequest: (request, decide) => {
        const open = this.#transports.of(addresses.ofClient(request))
        decide('Too many connections', open < 2 * limits.connectionsPerAddress)
      },
    })
  }

  /** Call once `io` is attached to an HTTP server. */
  serve(game: Game, connectionId: (socketId: string) => string): void {
    this.io.engine.on('connection', (transport: Transport) => {
      const address = this.#addresses.ofClient(transport.request)
      this.#transports.add(address)
      transport.once('close', () => this.#transports.remove(address))
      dropIfUnread(transport, this.#limits.unreadBytes)
    })
    this.io.use((socket, next) => {
      const address = this.#addresses.ofClient(socket.request)
      const handshake = parseHandshake(socket.handshake.auth)
      // From here on nothing holds the token, so nothing can leak it.
      socket.handshake.auth = {}
      void game.meters.newConnections.take(address).then(async (overLimit) => {
        const admission = overLimit ?? (await refuseOneTooMany(game, address)) ?? handshake
        if (admission.ok) socket.data = { player: admission.player, address }
        const error = admission.ok ? undefined : admission.error
        if (error) game.context.monitor?.refused('connect', error.code)
        next(error && Object.assign(new Error(error.message), { data: error }))
      })
    })
    this.io.on('connection', (socket) => {
      const { player, address } = socket.data as { player: Player; address: string }
      const shareUrl = this.#addresses.toShare(socket.request)
      const session = new Session(
        game,
        new SocketPeer(socket, connectionId(socket.id), address),
        player,
        shareUrl,
      )
      game.connections.add(address)
      socket.onAny((name: unknown, ...args: unknown[]) => session.receive(name, args))
      socket.once('disconnect', () => {
        game.connections.remove(address)
        session.close()
      })
    })
  }

  /** Closes every transport, which clients answer by connecting again. */
  dropEveryone(): void {
    for (const socket of this.io.sockets.sockets.values()) socket.conn.close(true)
  }
}

async function refuseOneTooMany(
  { connections, limits }: Game,
  address: string,
): Promise<Refusal | null> {
  const limit = limits.connectionsPerAddress
  if ((await connections.of(address)) < limit) return null
  const message = `Too many connections from your network: the limit is ${limit}.`
  return refuse('rate_limited', { message, detail: 'connections', limit, retryAfterMs: 5000 })
}

/** A transport flushes only while the client is reading, so what is queued between flushes is unread. */
function dropIfUnread(transport: Transport, limitBytes: number): void {
  let unread = 0
  transport.on('flush', () => (unread = 0))
  transport.on('packetCreate', ({ data }: { data?: unknown }) => {
    unread += typeof data === 'string' ? data.length : 1
    if (unread <= limitBytes) return
    unread = 0
    // Not from inside the loop that is walking a room's peers.
    process.nextTick(() => transport.close(true))
  })
}
