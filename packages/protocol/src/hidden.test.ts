import { expect, test } from 'vitest'
import { reportableIn } from './hidden.ts'
import { playerName } from './player-name.ts'

test('only a name that someone else typed can be reported', () => {
  const [own, plain, numbered, rude] = [...'abcd'].map((digit) => digit.repeat(24))
  const players = [
    { id: own, name: 'Me' },
    { id: plain, name: playerName(plain) },
    { id: numbered, name: `${playerName(numbered)} 2` },
    { id: rude, name: 'Rude 2' },
  ]
  expect(reportableIn([{ players }], own)).toEqual([{ text: 'Rude 2', playerId: rude }])
})
