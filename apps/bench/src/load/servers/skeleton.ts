import { randomUUID } from 'node:crypto'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { newRoomCode, type RoomView, type SeatView } from '@rpsls/protocol'
import { bySeat, DEFAULT_SETTINGS, secureRandom, type Round, type Seat } from '@rpsls/rules'
import Database from 'libsql'
import { Server, type Socket } from 'socket.io'
import { commit, newGame, reveal, type Game, type Outcome, type Rule } from './referee.ts'

// Only what our protocol can't do without: moves are stored, and then whole views are sent. It has
// no validation, clocks or limits, and it never reads back or prunes what it stores.

// Its transactions are as frequent and as large as the real server's.
const SPACING_MS = 8
const ROOMS_AT_MOST = 128
const MOVE_MS = 600_000

type Acknowledge = (reply: object) => void

interface Room {
  code: string
  version: number
  game: Game
  last: Round | null
  seats: SeatView[]
  sockets: Socket[]
}

const database = new Database(join(process.argv[2] ?? '', 'moves.db'))
database.exec('pragma journal_mode = wal; pragma synchronous = normal; create table moves (json)')
const append = database.prepare('insert into moves values (?)')

const rooms = new Map<string, Room>()
let batch = newBatch()
let storedAt = 0
let timer: NodeJS.Timeout | undefined

const http = createServer()
new Server(http, { serveClient: false }).on('connection', (socket) => {
  socket.on('room:create', (_, acknowledge: Acknowledge) => {
    const code = newRoomCode(secureRandom)
    rooms.set(code, { code, version: 0, game: newGame(), last: null, seats: [], sockets: [] })
    sit(socket, code, acknowledge)
  })
  socket.on('room:join', ({ code }: Room, acknowledge: Acknowledge) => {
    sit(socket, code, acknowledge)
  })
})
http.listen(0, '127.0.0.1', () => {
  console.log(`Local: http://127.0.0.1:${(http.address() as AddressInfo).port}`)
})

function sit(socket: Socket, code: string, acknowledge: Acknowledge): void {
  const room = rooms.get(code)
  if (!room) return
  const seat = room.sockets.push(socket) === 1 ? 0 : 1
  const id = randomUUID().slice(0, 24)
  room.seats.push({ id, name: 'Brave Otter', bot: null, online: true, wantsRematch: false })
  socket.on('move:commit', listenerFor(commit, room, seat))
  socket.on('move:reveal', listenerFor(reveal, room, seat))
  acknowledge({ ok: true, room: viewOf(room) })
}

function listenerFor(rule: Rule, room: Room, seat: Seat) {
  return (move: Record<string, unknown>, acknowledge?: Acknowledge) => {
    const { commitments } = room.game
    const { ok, news } = rule(room.game, seat, move)
    if (!ok) throw new Error('A move was refused')
    if (news?.name === 'outcome') room.last = roundOf(news.payload, commitments)
    // As in the protocol, the first reveal changes no view.
    if (news || rule === commit) batch.changed.add(room)
    if (acknowledge) batch.acknowledgements.push(acknowledge)
    const isFirst = batch.moves.push(move) === 1
    if (isFirst) timer = setTimeout(storeThenTell, Math.max(storedAt + SPACING_MS - Date.now(), 0))
    if (batch.changed.size > ROOMS_AT_MOST) storeThenTell()
  }
}

function newBatch() {
  return { moves: [] as object[], changed: new Set<Room>(), acknowledgements: [] as Acknowledge[] }
}

function storeThenTell(): void {
  const { moves, changed, acknowledgements } = batch
  batch = newBatch()
  clearTimeout(timer)
  storedAt = Date.now()
  append.run([JSON.stringify(moves)])
  for (const room of changed) {
    room.version += 1
    const packet = `2${JSON.stringify(['room', viewOf(room)])}`
    for (const { conn } of room.sockets) conn.send(packet)
  }
  for (const acknowledge of acknowledgements) acknowledge({ ok: true })
}

function roundOf({ round, openings, winner }: Outcome, commitments: Game['commitments']): Round {
  const moves = bySeat((seat) => ({ commitment: commitments[seat], ...openings[seat] }))
  return { number: round, moves, winner }
}

function viewOf({ code, version, game, last, seats }: Room): RoomView {
  const { match: id, round, score, commitments } = game
  const now = Date.now()
  const phase = commitments.includes(null) ? 'commit' : 'reveal'
  const deadline = commitments.some(Boolean) ? now + MOVE_MS : null
  return {
    code,
    version,
    now,
    settings: DEFAULT_SETTINGS,
    seats: bySeat((seat) => seats[seat] ?? null),
    series: [0, 0],
    match: { id, phase, round, score, commitments, deadline, endsAt: null, last, result: null },
  }
}
