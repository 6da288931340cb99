import { commitmentOf, DEFAULT_SETTINGS, seededRandom } from '@rpsls/rules'
import { botPlayer, createRoom, occupant, resume, seatOf, step, viewOf } from '../src/index.ts'

const SALT = '00112233445566778899aabbccddeeff'

const playerNamed = (name) => ({ id: name, name, bot: null })

/**
 * A room that a test steps by hand, with Ann as its host. A connection is named after its player,
 * and the bot always plays rock. Each action returns the step's `Change`.
 */
export function scriptedRoom({ kind = 'invite', bot, ...chosen } = {}) {
  const random = seededRandom(1)
  const world = () => ({ now: game.now, random, botGesture: () => 'rock' })
  const isPaired = kind === 'paired'
  const rival = bot ? botPlayer(bot) : isPaired && playerNamed('Ben')
  const seats = [
    occupant(playerNamed('Ann'), isPaired ? [] : ['Ann']),
    rival ? occupant(rival) : null,
  ]

  function act(action) {
    const change = step(game.room, action, world())
    game.room = change.room
    return change
  }
  function send(playerId, name, fields) {
    const { id: match, round } = game.room.match ?? {}
    const payload = { code: game.room.code, match, round, ...fields }
    return act({ name: 'play', playerId, command: { name, payload } })
  }

  const game = {
    now: 0,
    room: null,
    act,
    send,
    view: () => viewOf(game.room, game.now),
    join: (name, connection = name) => act({ name: 'join', player: playerNamed(name), connection }),
    drop: (connection) => act({ name: 'depart', connection, forGood: false }),
    leave: (connection) => act({ name: 'depart', connection, forGood: true }),
    rematch: (name, want = true) => send(name, 'match:rematch', { want }),
    reveal: (name, gesture) => send(name, 'move:reveal', { gesture, salt: SALT }),
    commit(name, gesture) {
      const { id: match, round } = game.room.match
      const move = { match, round, seat: seatOf(game.room, name), gesture, salt: SALT }
      return send(name, 'move:commit', { commitment: commitmentOf(move) })
    },
    /** A whole round, as in `{ Ann: 'rock', Ben: 'paper' }`. */
    play(moves) {
      for (const move of Object.entries(moves)) game.commit(...move)
      return Object.entries(moves)
        .map((move) => game.reveal(...move))
        .at(-1)
    },
    restart(lostMs) {
      game.room = resume(game.room, { lostMs, endedAt: game.now, isAlive: () => false })
      return {}
    },
    wait(ms) {
      game.now += ms
      return act({ name: 'tick' })
    },
  }
  const settings = { ...DEFAULT_SETTINGS, ...chosen }
  game.room = createRoom({ code: 'K7MXQ4', kind, settings, seats }, world())
  return game
}

/** Ann and Ben, in their first round. */
export function startedRoom(options) {
  const game = scriptedRoom(options)
  game.join('Ben')
  return game
}
