import { DEFAULT_SETTINGS } from '@rpsls/rules'
import { expect, test } from 'vitest'
import { spokenRound, whyOf } from './narration.ts'

const players = ['Ann', 'Ben'].map((name) => ({ id: name, name, bot: null }))
const MOVES = {
  sealed: { commitment: 'c', gesture: null },
  none: { commitment: null, gesture: null },
}
const moveOf = (word) => MOVES[word] ?? { commitment: 'c', gesture: word }

test.each([
  [
    0,
    'rock paper',
    1,
    'Paper covers Rock',
    'You played Rock, Ben played Paper, you lose; You 2, Ben 1',
  ],
  [
    1,
    'rock paper',
    1,
    'Paper covers Rock',
    'You played Paper, Ann played Rock, you win; You 1, Ann 2',
  ],
  [
    null,
    'rock paper',
    1,
    'Paper covers Rock',
    'Ann played Rock, Ben played Paper, Ben wins it; Ann 2, Ben 1',
  ],
  [null, 'rock rock', null, null, 'Ann played Rock, Ben played Rock, a draw; Ann 2, Ben 1'],
  [0, 'none sealed', 1, 'You ran out of time', 'You ran out of time, you lose; You 2, Ben 1'],
  [
    0,
    'rock sealed',
    0,
    'Ben ran out of time',
    'You played Rock, Ben ran out of time, you win; You 2, Ben 1',
  ],
  [
    0,
    'sealed sealed',
    null,
    'Both ran out of time',
    'You ran out of time, Ben ran out of time, a draw; You 2, Ben 1',
  ],
])('seat %s is told of %s', (viewer, moves, winner, why, spoken) => {
  const match = { settings: DEFAULT_SETTINGS, players, viewer, score: [2, 1] }
  const round = { number: 4, moves: moves.split(' ').map(moveOf), winner }
  expect(whyOf(match, round)).toBe(why)
  expect(spokenRound(match, round)).toBe(`Round 4: ${spoken}.`)
})
