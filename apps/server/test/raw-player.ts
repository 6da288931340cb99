import { randomBytes } from 'node:crypto'
import { commitmentOf, playerIdOf } from '@rpsls/rules'
import { io } from 'socket.io-client'
import { expect, onTestFinished } from 'vitest'

export const newToken = () => randomBytes(24).toString('hex')

export function openSocket(url, auth, options = {}) {
  const defaults = { transports: ['websocket'], forceNew: true, reconnection: false }
  const socket = io(url, { auth, ...defaults, ...options })
  onTestFinished(() => void socket.disconnect())
  return socket
}

/** Speaks the protocol directly, as someone else's program would. It rejects with a `Problem`. */
export async function rawPlayer(
  url,
  { token = newToken(), name, features, keepName, program, ...options } = {},
) {
  const socket = openSocket(url, { protocol: 1, token, name, features, keepName, program }, options)
  const events = []
  const unread = []
  const frames = []
  const waiters = new Set()
  socket.io.engine.on('packet', ({ data }) => frames.push(String(data)))
  socket.onAny((event, payload) => {
    events.push([event, payload])
    unread.push([event, payload])
    for (const look of waiters) look()
  })

  const player = {
    socket,
    token,
    id: playerIdOf(token),
    /** Every packet received, as text. */
    frames,
    heard: (wanted) => events.filter(([event]) => event === wanted).map(([, payload]) => payload),
    ask: (command, payload = {}) => socket.emitWithAck(command, payload),

    async must(command, payload) {
      const reply = await player.ask(command, payload)
      expect(reply.error, command).toBeUndefined()
      return reply
    },

    /** The code of the problem that the command is refused with. */
    refusal: async (command, payload) => (await player.ask(command, payload)).error?.code,

    /** The first such event that no earlier call took, whether it has come or is still to come. */
    next: (wanted, fits = () => true) =>
      new Promise((resolve) => {
        const look = () => {
          const index = unread.findIndex(([event, payload]) => event === wanted && fits(payload))
          if (index < 0) return
          waiters.delete(look)
          resolve(unread.splice(index, 1)[0][1])
        }
        waiters.add(look)
        look()
      }),
  }
  const refused = new Promise((_, reject) => {
    socket.on('connect_error', (error) => reject(error.data ?? error))
  })
  player.welcome = await Promise.race([player.next('welcome'), refused])
  return player
}

/** The payloads of one move's two messages, and of the one that stands for both. */
export function sealed({ code, match }, round, seat, gesture) {
  const salt = randomBytes(16).toString('hex')
  const commitment = commitmentOf({ match, round, seat, gesture, salt })
  return {
    commit: { code, match, round, commitment },
    reveal: { code, match, round, gesture, salt },
    early: { code, match, round, commitment, gesture, salt },
  }
}

/** Plays a whole round for those of a game's seats that people hold. */
export async function playRound(game, round, ...gestures) {
  const moves = gestures.map((gesture, seat) => sealed(game, round, seat, gesture))
  for (const step of ['commit', 'reveal']) {
    await Promise.all(
      moves.map((move, seat) => game.players[seat].must(`move:${step}`, move[step])),
    )
  }
  return moves
}

/** Two friends in a room, with their first match open. */
export async function startFriends(server, settings = {}, players) {
  const [host, guest] = players ?? [await rawPlayer(server.url), await rawPlayer(server.url)]
  const { code } = (await host.must('room:create', { settings })).room
  const { room } = await guest.must('room:join', { code })
  return { host, guest, players: [host, guest], code, match: room.match.id }
}

export async function startAgainstBot(server, settings = {}, bot = 'random') {
  const host = await rawPlayer(server.url)
  const { room } = await host.must('room:create', { settings, bot })
  return { host, players: [host], code: room.code, match: room.match.id, room }
}
