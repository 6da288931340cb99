import { idOf, scriptedParty, unplayed, won } from '@rpsls/party/scripted-party'
import { expect, test } from 'vitest'
import { verifyThrowdown } from '../library/rules.ts'
import { reportOn } from './report.ts'

/** Four throw, of whom one is too late, and then two. */
function throwdown() {
  const party = scriptedParty(0, { format: 'throwdown' })
  for (const [at, name] of ['Ann', 'Ben', 'Cy', 'Di'].entries()) party.join(idOf(at), name)
  party.host('start')
  const seals = []
  for (const gestures of [
    ['rock', 'rock', 'lizard'],
    ['paper', 'rock'],
  ]) {
    for (const [at, gesture] of gestures.entries()) party.move(idOf(at), gesture).early()
    if (party.records.length === 0) party.wait()
    seals.push(party.view().lastThrow.seal)
  }
  return { record: structuredClone(party.records[0]), seals }
}

const report = (record, source) =>
  reportOn({ bytes: Buffer.from(JSON.stringify(record)), matchId: null, ...source })

test("a sound throwdown shows the seals that its players saw, and what is the server's word", () => {
  const { record, seals } = throwdown()
  expect(report(record)).toEqual({
    isSound: true,
    text: `Sound: a throwdown of 4 players. Ann was picked as the winner, after 2 throws.
Throw 1: 2 Rock, 1 Lizard, 1 too late. Still in: 2.
Seal 1: ${seals[0]}
Throw 2: 1 Rock, 1 Paper. Still in: 1.
Seal 2: ${seals[1]}
Checked: 5 openings, who stayed in after each throw, the places and the result.
Could not check, since they are the server's word:
  - that 1 move came too late
  - that these are the seals which the players were shown: compare them with yours
  - who played, their names, the times, the stake and the other settings`,
  })
  expect(verifyThrowdown(record)).toEqual({ status: 'sound', record, seals })
  expect(report(record, { matchId: 'f'.repeat(24) }).text).toContain('not the game that the link')
})

const moveOf = (record, round, at) =>
  record.throws[round - 1].moves.find(({ player }) => player === idOf(at))

test.each([
  [/^throw 2: move \d has an opening/, (record) => (moveOf(record, 2, 0).gesture = 'spock')],
  // It could hide a second move in what the seal covers.
  [/^throw 1: move \d has a commitment that/, (record) => (moveOf(record, 1, 3).commitment = ',')],
  [/^result: an id is not/, (record) => (record.players[0].id += ',')],
  [
    /^result: a place does not/,
    (record) => (record.players.find(({ place }) => place === 3).place = 2),
  ],
  [
    /^result: it has fewer than two/,
    (record) => Object.assign(record, { players: [], throws: [] }),
  ],
  [/^throws.0.moves: it is missing/, (record) => (record.throws[0].moves = '\x1B[2J')],
])('is unsound, saying %s', (saying, tamper) => {
  const { record } = throwdown()
  tamper(record)
  const { isSound, text } = report(record)
  expect([isSound, text.replace('Unsound: ', '')]).toEqual([false, expect.stringMatching(saying)])
  expect(verifyThrowdown(record).status).toBe('unsound')
})

test.each([{ version: 2 }, { endedBy: 'vote' }])('with %j it asks for an update', (changes) => {
  const record = { ...throwdown().record, ...changes }
  expect(() => report(record)).toThrow('try updating')
  expect(verifyThrowdown(record).status).toBe('unreadable')
})

test('the record of a knockout is not called sound, and leads to the receipts of its matches', () => {
  const party = scriptedParty(3)
  party.host('start')
  party.report(unplayed(party.openRooms()[0], [true, false]))
  const final = won(party.openRooms()[0], 0)
  final.match.id = 'a'.repeat(24)
  party.report(final)
  const { isSound, text } = report(party.records[0], { server: 'http://localhost:3000' })
  expect(isSound).toBeNull()
  expect(text).toMatch(/Stage 2: Player \w+ 2:0 Player \w+ · http:\/\/localhost:3000\/m\/a{24}\n/)
  expect(text).toContain('each walkover and lot (1)')
})
