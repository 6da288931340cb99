import { seededRandom } from '@rpsls/rules'
import { beforeEach, expect, test } from 'vitest'
import { scriptedRoom } from '../test/scripted-room.ts'
import { BotMemory } from './bot-memory.ts'

// What matters here is what each bot is taught, not how well it plays.
const lessons = []
function createBot() {
  const seen = []
  lessons.push(seen)
  return { choose: () => 'rock', observe: (...round) => seen.push(round.join(' ')) }
}
beforeEach(() => void lessons.splice(0))

function playAll(memory, gestures) {
  const game = scriptedRoom({ bot: 'master', target: 9 })
  const rounds = gestures.map((gesture) => {
    memory.choose(game.room)
    return game.play({ Ann: gesture }).rounds[0].round
  })
  memory.choose(game.room)
  return { game, rounds }
}

test('a bot observes each round once, from its own side, and never the cheat', () => {
  const memory = new BotMemory(seededRandom(1), createBot)
  const { game } = playAll(memory, ['paper', 'bomb', 'spock'])
  memory.choose(game.room)
  expect(lessons).toEqual([['rock paper', 'rock spock']])
  expect(memory.knows(game.room)).toBe(true)
})

test('a forgotten bot is rebuilt from the rounds', () => {
  const memory = new BotMemory(seededRandom(1), createBot)
  const { game, rounds } = playAll(memory, ['paper', 'spock'])
  memory.forget(game.room.code)
  expect(memory.knows(game.room)).toBe(false)
  memory.learn(game.room, rounds)
  expect(memory.knows(game.room)).toBe(true)
  expect(lessons[1]).toEqual(['rock paper', 'rock spock'])
})
