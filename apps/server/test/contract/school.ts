import { expect } from 'vitest'
import { playRound, startFriends } from '../raw-player.ts'
import { testServer } from '../test-server.ts'

const times = (count, make) => Promise.all(Array.from({ length: count }, (_, at) => make(at)))

/** A school of 500 behind one address mistypes, loses its Wi-Fi twice and plays. Gives the receipts. */
export async function schoolDay(transport) {
  const server = await testServer()
  const connect = (token) => server.player({ token, transports: [transport] })
  const games = await times(250, async () => {
    const game = await startFriends(server, { target: 1 }, await times(2, () => connect()))
    for (const player of game.players) {
      expect(await player.refusal('room:join', { code: 'BBBBBB' })).toBe('room_not_found')
    }
    return game
  })
  // The old connections stay open, as lost ones do for all that the server can tell.
  for (let losses = 0; losses < 2; losses++) {
    await times(500, async (at) => {
      const { players, code } = games[at >> 1]
      players[at % 2] = await connect(players[at % 2].token)
      await players[at % 2].must('room:join', { code })
    })
  }
  return times(250, async (at) => {
    await playRound(games[at], 1, 'paper', 'rock')
    return server.json(`/api/matches/${games[at].match}`)
  })
}
