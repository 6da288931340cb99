import { randomUUID } from 'node:crypto'
import { PROTOCOL_VERSION, type Entry, type RoomView } from '@rpsls/protocol'
import { SETTING_RANGES } from '@rpsls/rules'
import { Inbox } from '../driver/inbox.ts'
import type { Commit, Dialect, Line, Reveal, Visit } from './dialect.ts'
import { SocketIo } from './socket-io.ts'

export const visitRpsls: Dialect = async (visit) => {
  const line = await RpslsLine.connect(visit)
  await line.enter(visit)
  return line
}

interface Arrival extends Pick<Visit, 'url' | 'wantsAcks'> {
  token?: string
  address?: string
}

/** A player of ours, who can go from room to room. */
export class RpslsLine implements Line {
  room = ''
  readonly inbox: Inbox
  readonly isAcknowledged: boolean
  readonly #socket: SocketIo
  #version = -1

  static async connect({
    url,
    wantsAcks,
    token = randomUUID(),
    address,
  }: Arrival): Promise<RpslsLine> {
    const inbox = new Inbox()
    const auth = { protocol: PROTOCOL_VERSION, token }
    const onEvent = (name: string, view: RoomView) => name === 'room' && line.#see(view)
    const socket = await SocketIo.connect({ url, auth, address, inbox, onEvent })
    const line: RpslsLine = new RpslsLine(socket, inbox, wantsAcks)
    return line
  }

  private constructor(socket: SocketIo, inbox: Inbox, isAcknowledged: boolean) {
    this.#socket = socket
    this.inbox = inbox
    this.isAcknowledged = isAcknowledged
  }

  async enter({ room, seat, firstTo }: Pick<Visit, 'room' | 'seat' | 'firstTo'>): Promise<void> {
    // The clock runs as ever, but a slow machine must not run it out.
    const settings = { target: firstTo, moveSeconds: SETTING_RANGES.moveSeconds.max }
    this.room = room ?? ''
    this.#version = -1
    const entry = await (room === null
      ? this.#socket.ask<Entry>('room:create', { settings })
      : this.#socket.ask<Entry>(seat === null ? 'room:watch' : 'room:join', { code: room }))
    this.room = entry.room.code
    this.#see(entry.room)
  }

  send(name: 'commit' | 'reveal', move: Commit | Reveal): void {
    this.#socket.move(`move:${name}`, { ...this.#whichMatch(), ...move }, this.isAcknowledged)
  }

  rematch(): void {
    this.#socket.emit('match:rematch', this.#whichMatch())
  }

  ask(command: string, payload: object): Promise<unknown> {
    return this.#socket.ask(command, payload)
  }

  async resign(): Promise<void> {
    await this.#socket.ask('match:resign', this.#whichMatch())
  }

  close(): void {
    this.#socket.close()
  }

  #whichMatch() {
    return { code: this.room, match: this.inbox.heard.match }
  }

  #see({ code, version, match }: RoomView): void {
    if (code !== this.room || version <= this.#version) return
    this.#version = version
    const last = match?.last
    this.inbox.hear({
      match: match?.id,
      isOver: match?.phase === 'over',
      sealed: match?.phase === 'reveal' ? match : undefined,
      outcome: last
        ? { round: last.number, openings: last.moves, winner: last.winner, score: match.score }
        : undefined,
    })
  }
}
