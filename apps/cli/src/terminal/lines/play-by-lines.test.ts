import { PassThrough } from 'node:stream'
import { playMatch } from '@rpsls/client'
import { expect, test } from 'vitest'
import { addMoveClock, localRoom, sessionOf } from '../../../test/local-room.ts'
import { untilStuck } from '../obstacles.ts'
import { playByLines } from './play-by-lines.ts'

function start(client, { isTyped = false } = {}) {
  const [input, said, warned] = [new PassThrough(), [], []]
  const io = { input, isTyped, say: (line) => said.push(line), warn: (text) => warned.push(text) }
  return {
    input,
    said,
    warned,
    done: playByLines(sessionOf(client), untilStuck(sessionOf(client)), io),
  }
}

const playsRock = (client) => playMatch(client, { choose: () => 'rock' }).catch(() => {})

test('it cleans each line, reports a bad one, and stops when the match does', async () => {
  const { ann, ben } = await localRoom({ settings: { target: 2, variant: 'classic' } })
  void playsRock(ben)
  const { input, said, warned, done } = start(ann)
  input.write(' PAPER\t\n\nspock\x1B[2J\nrock\nbomb\npaper\nscissors\n')
  await done
  expect(said.filter((line) => !line.includes('has sealed'))).toEqual([
    'Rock Paper Scissors · First to 2',
    'You vs Ben',
    'Round 1: Paper vs Rock. You win: Paper covers Rock. Verified.',
    'Score: You 1, Ben 0',
    'Round 2: Rock vs Rock. A draw. Verified.',
    'Score: You 1, Ben 0',
    'Round 3: Paper vs Rock. You win: Paper covers Rock. Verified.',
    'Score: You 2, Ben 0',
    'You win the match 2:0.',
  ])
  expect(warned).toEqual([
    'Line 3: "spock[2J" is not a gesture. Choose one of: rock, paper, scissors.',
    'Line 5: That gesture is not allowed in this match.',
  ])
})

test('at the end of its input it stays for the round that it has sealed', async () => {
  const { ann, ben, clock } = await localRoom()
  const { input, said, done } = start(ann)
  input.end('lizard')
  await ben.until(({ table }) => table.room.match.commitments[0])
  await clock.advance(1000)
  ben.play('paper')
  await done
  expect(said.at(-2)).toBe('Round 1: Lizard vs Paper. You win: Lizard eats Paper. Verified.')
})

test('the Ctrl-Z with which old Windows tools end a file is no bad line', async () => {
  const { ann } = await localRoom({ bot: 'random' })
  const { input, said, warned, done } = start(ann)
  input.end('rock\r\n\x1A')
  await done
  expect(said).toContainEqual(expect.stringMatching(/^Round 1: Rock vs /))
  expect(warned).toEqual([])
})

test("a script's resignation waits for the round before it", async () => {
  const { ann } = await localRoom({ bot: 'random' })
  const { input, said, done } = start(ann)
  input.end('bomb\nResign\nrock\n')
  await done
  expect(said.at(-1)).toBe(
    'Computer (random) wins the match 0:1. By resignation. It does not count.',
  )
})

test('a person is told of the clock, and may stay for a rematch', async () => {
  const { ann, ben } = await localRoom({ settings: { target: 1 }, tamper: addMoveClock })
  const { input, said, done } = start(ann, { isTyped: true })
  ben.play('rock')
  await ann.until(({ table }) => table.room.match.deadline)
  expect(said.at(-1)).toBe('Ben has sealed a move. You have 1:00.')
  input.write('spock\n')
  await ben.until(({ table }) => table.room.match.result)
  await ben.rematch()
  input.write('rematch\nquit\n')
  await done
  expect(said.slice(-2)).toEqual(['Ben wants a rematch.', 'You vs Ben'])
})

test('a lie in the last round is a failure, and its result is never told', async () => {
  const tamper = ({ match }) => match?.last && (match.last.moves[1].gesture = 'scissors')
  const { ann, ben } = await localRoom({ tamper })
  void playsRock(ben)
  const { input, said, done } = start(ann)
  input.end('paper\n')
  await expect(done).rejects.toMatchObject({
    exitCode: 1,
    message: expect.stringMatching(/^Something did not match: in round 1/),
  })
  expect(said.join()).not.toContain('Round 1')
})
