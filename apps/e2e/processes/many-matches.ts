import { playRound, startFriends } from '@rpsls/server/raw-player'

const [PAIRS, MATCHES_EACH] = [5, 30]

/** Enough to take SQLite past a checkpoint. The server needs `--no-rate-limit`. */
export function playMany(server) {
  const playSeries = async () => {
    let game
    for (let played = 0; played < MATCHES_EACH; played++) {
      game = await startFriends(server, { target: 1 }, game?.players)
      await playRound(game, 1, 'paper', 'rock')
    }
    return game
  }
  return Promise.all(Array.from({ length: PAIRS }, playSeries))
}
