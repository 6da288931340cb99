import { randomUUID } from 'node:crypto'
import { Agent, request, type IncomingMessage } from 'node:http'
import { connect } from 'node:net'
import { finished } from 'node:stream/promises'
import { setTimeout as sleep } from 'node:timers/promises'
import { PROTOCOL_VERSION, type Entry, type RoomView } from '@rpsls/protocol'
import { ROUND_LIMIT, SALT_DIGITS } from '@rpsls/rules'
import pMap from 'p-map'
import { RpslsLine } from '../dialects/rpsls.ts'
import { Failure } from '../failure.ts'
import { answer } from '../servers/ipc.ts'
import { seal } from './check.ts'
import { ARRIVING_AT_ONCE } from './crowd.ts'

// A greedy client that keeps to the limits. It has a process of its own, so that the players'
// times are the server's doing.

export interface Target {
  url: string
  /** Where the client says that it is. */
  address: string
  /** A room whose match went to the last round, and the token of a seat in it. */
  code: string
  match: string
  token: string
}

/** Opens one connection, and gives what it does over and over. */
type Habit = (target: Target) => Promise<() => Promise<unknown>>

const PIPELINED = 600
const SALT = '0'.repeat(SALT_DIGITS)

const agent = new Agent({ keepAlive: true })

async function send({ url, address }: Target, path: string, body?: string): Promise<void> {
  const method = body === undefined ? 'GET' : 'POST'
  const options = { agent, method, headers: { 'x-forwarded-for': address } }
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    request(new URL(path, url), options, resolve).on('error', reject).end(body)
  })
  await finished(response.resume())
  if (response.statusCode !== 200) {
    throw new Failure(`${path} answered ${String(response.statusCode)}.`)
  }
}

async function find({ url, address }: Target, path: string, pattern: RegExp): Promise<string> {
  const response = await fetch(new URL(path, url), { headers: { 'x-forwarded-for': address } })
  const found = pattern.exec(await response.text())
  if (!found) throw new Failure(`${path} has nothing like ${String(pattern)}.`)
  return found[0]
}

function asking(command: string, payload: (target: Target) => object = () => ({})): Habit {
  return async (target) => {
    const line = await RpslsLine.connect(target)
    return () => line.ask(command, payload(target))
  }
}

const HABITS = {
  pipeline: ({ url, address, match }) => {
    const head = `GET /api/matches/${match} HTTP/1.1\r\nHost: localhost\r\nX-Forwarded-For: ${address}`
    const { hostname, port } = new URL(url)
    let socket: ReturnType<typeof connect> | undefined
    return Promise.resolve(() => {
      socket?.destroy()
      socket = connect(Number(port), hostname).on('error', () => undefined)
      return Promise.resolve(socket.write(`${head}\r\n\r\n`.repeat(PIPELINED)))
    })
  },
  receipt: (target) => Promise.resolve(() => send(target, `api/matches/${target.match}`)),
  async script(target) {
    const path = await find(target, '', /assets\/[\w-]+\.js/)
    return () => send(target, path)
  },
  async poll(target) {
    const start = 'socket.io/?EIO=4&transport=polling'
    const path = `${start}&sid=${await find(target, start, /(?<="sid":")[^"]+/)}`
    const auth = { protocol: PROTOCOL_VERSION, token: randomUUID() }
    await send(target, path, `40${JSON.stringify(auth)}`)
    await send(target, path)
    // A pong keeps the session open, and a command follows it.
    return () => send(target, path, '3\x1e42["server:ping",{}]')
  },
  async moves({ url, address }) {
    const line = await RpslsLine.connect({ url, address })
    const create = { bot: 'master', settings: { target: null } }
    let room: RoomView | undefined
    let round = ROUND_LIMIT
    return async () => {
      if (round === ROUND_LIMIT) {
        room = ((await line.ask('room:create', create)) as Entry).room
        round = 0
      }
      const move = { match: room?.match?.id ?? '', round: ++round, gesture: 'rock', salt: SALT }
      const commitment = seal({ ...move, seat: 0 })
      return line.ask('move:commit', { ...move, code: room?.code, commitment })
    }
  },
  ping: asking('server:ping'),
  lobby: asking('lobby:watch'),
  watch: asking('room:watch', ({ code }) => ({ code })),
  join: asking('room:join', ({ code }) => ({ code })),
} satisfies Record<string, Habit>

export interface Greed {
  habit: keyof typeof HABITS
  connections: number
  /** On each connection, at most. It always waits for the last answer. */
  aSecond: number
}

let served = 0
let failure: unknown

const neighbour = {
  /** Goes on until the process ends. */
  async start({ habit, connections, aSecond }: Greed, target: Target) {
    const open = () => HABITS[habit](target)
    const deeds = await pMap(Array(connections), open, { concurrency: ARRIVING_AT_ONCE })
    const repeat = async (deed: () => Promise<unknown>) => {
      await sleep((Math.random() * 1000) / aSecond)
      for (; ; served++) await Promise.all([deed(), sleep(1000 / aSecond)])
    }
    Promise.all(deeds.map(repeat)).catch((error: unknown) => (failure = error))
  },

  served() {
    if (failure instanceof Error) throw failure
    return served
  },
}

export type Neighbour = typeof neighbour

answer(neighbour)
