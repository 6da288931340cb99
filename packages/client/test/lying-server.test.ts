import { FEATURES } from '@rpsls/protocol'
import { commitmentOf } from '@rpsls/rules'
import { describe, expect, test } from 'vitest'
import { friends, matchOf, stage, tableOf } from './stage.ts'

const SALT = 'f'.repeat(32)
const OTHER = 'e'.repeat(64)

/** A move that opens correctly, and that nobody made. */
function forged(match, round, seat, gesture) {
  const commitment = commitmentOf({ match: match.id, round, seat, gesture, salt: SALT })
  return { commitment, gesture, salt: SALT }
}

/** Rewrites the first round as a win for seat 1, with everything made to agree. */
function rewrite({ match }, seat, gesture) {
  match.last.moves[seat] = forged(match, 1, seat, gesture)
  match.last.winner = 1
  match.score = [0, 1]
}

function expectHalt(client, kind, saying) {
  const { halt } = tableOf(client)
  expect(halt).toMatchObject({ kind, message: expect.stringContaining(saying) })
  expect(halt.detail === undefined).toBe(kind === 'update_needed')
  if (halt.round) expect(halt.message).toContain(`round ${halt.round}`)
  expect(client.play('rock').ok).toBe(false)
}

/** Says a changed copy of the latest view, as if it were news. */
function announce(client, change) {
  const view = structuredClone(tableOf(client).room)
  view.version += 100
  change(view, view.match)
  client.link.say('room', view)
}

// In each, Ann's paper has really beaten Ben's rock in round 1.
const LIES_ABOUT_A_ROUND = {
  'a false opening': [
    ({ match }) => (match.last.moves[1].gesture = 'scissors'),
    'in round 1, seat 1 has an opening that does not match its commitment',
  ],
  'a false salt': [({ match }) => (match.last.moves[1].salt = SALT), 'does not match'],
  'half an opening': [({ match }) => (match.last.moves[1].salt = null), 'half an opening'],
  'a wrong winner': [({ match }) => (match.last.winner = 1), 'the winner is given as seat 1'],
  'a wrong score': [({ match }) => (match.score = [1, 1]), 'the score is given as 1:1, not 1:0'],
  'a withheld point': [({ match }) => (match.score = [0, 0]), 'the score is given as 0:0'],
  'a skipped round number': [({ match }) => (match.round = 3), 'the open round is given as 3'],
  'a wrong phase': [({ match }) => (match.phase = 'reveal'), 'the phase is given as reveal'],
  'an ending that is not due': [
    ({ match }) => {
      match.phase = 'over'
      match.result = { winner: 1, reason: 'target', cheated: false }
    },
    'a win for seat 1 (target) does not follow',
  ],
  'a false mark of cheating': [
    ({ match }) => {
      match.phase = 'over'
      match.result = { winner: 1, reason: 'resigned', cheated: true }
    },
    'mark for cheating',
  ],
  'a changed target': [({ settings }) => (settings.target = 9), 'settings changed'],
  'a changed stake': [({ settings }) => (settings.stake = 'the dishes'), 'settings changed'],
  'a changed opponent': [({ seats }) => (seats[1].id = 'someone else'), 'players changed'],
  'a person turned into a bot': [({ seats }) => (seats[1].bot = 'master'), 'players changed'],
  'a view of the wrong shape': [({ match }) => (match.score = '1:0'), 'could not be read'],
}

describe.each([
  ['ann', []],
  ['fan', []],
  ['ann', FEATURES],
  ['fan', FEATURES],
])('told to %s, with features %j', (name, features) => {
  test.each(Object.entries(LIES_ABOUT_A_ROUND))('%s is caught', async (_lie, [tell, saying]) => {
    const game = await friends({}, features)
    game[name].link.tamper = (view) => view.match.last && tell(view)
    await game.playRound('paper', 'rock')
    expectHalt(game[name], 'mismatch', saying)
    expect(tableOf(game[name]).rounds).toEqual([])
    expect(matchOf(game[name]).score).toEqual([0, 0])
  })

  test.each([
    ['a swapped move', 0, 'spock', { ann: 'not the one you sealed', fan: 'seat 0 changed' }],
    ['a changed commitment', 1, 'lizard', { ann: "opponent's commitment", fan: 'seat 1 changed' }],
  ])('%s is caught, though it opens correctly', async (_lie, seat, gesture, saying) => {
    const game = await friends({}, features)
    game[name].link.tamper = (view) => view.match.last && rewrite(view, seat, gesture)
    await game.playRound('paper', 'paper')
    expectHalt(game[name], 'mismatch', saying[name])
  })

  test('a round that changes after it ended is caught', async () => {
    const game = await friends({ target: 9 }, features)
    for (let round = 0; round < 4; round++) await game.playRound('paper', 'rock')
    game[name].link.down()
    game[name].link.tamper = ({ match }, { rounds }) => {
      rounds[0].moves[1] = forged(match, 1, 1, 'spock')
    }
    game[name].link.up()
    await game.settle()
    expectHalt(game[name], 'mismatch', 'round 1 changed after it ended')
  })

  test('a match that goes on past its target is caught', async () => {
    const game = await friends({ target: 1 }, features)
    game[name].link.tamper = ({ match }) => {
      if (match.result) Object.assign(match, { result: null, phase: 'commit', round: 2 })
    }
    await game.playRound('paper', 'rock')
    expectHalt(game[name], 'mismatch', 'but the match went on')
  })

  test('a result that changes is caught', async () => {
    const game = await friends({}, features)
    await game.ben.resign()
    await game.settle()
    announce(game[name], (_view, match) => (match.result.winner = 1))
    expectHalt(game[name], 'mismatch', 'result changed')
  })

  test.each([
    ['a round', (backup) => backup, 'lost part of this match: round 1 was'],
    ['the match', (backup) => ({ ...backup, match: null }), 'the match is gone'],
  ])('a restored backup that lacks %s is called lost', async (_what, restore, saying) => {
    const game = await friends({}, features)
    const backup = tableOf(game[name]).room
    await game.playRound('paper', 'rock')
    await game.playRound('paper', 'rock')
    game[name].link.down()
    game[name].link.answer = () => ({
      ok: true,
      seat: tableOf(game[name]).seat,
      rounds: [],
      audience: 0,
      room: restore(backup),
    })
    game[name].link.up()
    await game.settle()
    expectHalt(game[name], 'lost', saying)
  })
})

describe('a player', () => {
  /** Ann has revealed her paper, and the server has kept it without ending the round. */
  async function afterHerReveal() {
    const game = await friends()
    game.ann.link.answer = (name, _payload, forward) =>
      name === 'move:reveal' ? { ok: true } : forward()
    await game.playRound('paper', 'rock')
    expect(game.ann.link.payloadsOf('move:reveal')).toHaveLength(1)
    return game
  }

  const REOPENINGS = [
    [
      'emptied',
      'lost',
      (match) => Object.assign(match, { phase: 'commit', commitments: [null, null] }),
    ],
    ['given a new rival commitment', 'mismatch', (match) => (match.commitments[1] = OTHER)],
  ]

  test.each(REOPENINGS)('stops if a round is %s after the reveal', async (_how, kind, reopen) => {
    const { ann, settle } = await afterHerReveal()
    const sentBefore = ann.link.sent.length
    announce(ann, (_view, match) => reopen(match))
    expectHalt(ann, kind, 'round 1')
    await settle(60_000)
    expect(ann.link.sent).toHaveLength(sentBefore)
  })

  test.each(REOPENINGS)('sees a round %s across a reload too', async (_how, kind, reopen) => {
    const { ann, people, code, settle } = await afterHerReveal()
    ann.close()
    const reloaded = people.ann.open()
    reloaded.link.tamper = ({ match }) => reopen(match)
    await reloaded.join(code)
    expectHalt(reloaded, kind, 'round 1')
    await settle(60_000)
    expect(reloaded.link.sent.map(([name]) => name)).toEqual(['room:join'])
  })

  test.each([
    ['before', 0],
    ['after', 500],
  ])('catches a swap whose acknowledgement comes %s the view', async (_when, delayMs) => {
    const { ann, clock, settle } = await friends()
    ann.link.answer = () =>
      new Promise((resolve) => clock.after(delayMs, () => resolve({ ok: true })))
    ann.play('paper')
    await settle(100)
    announce(ann, (_view, match) => (match.commitments[0] = OTHER))
    await settle(1000)
    expectHalt(ann, 'mismatch', 'your move in round 1 is not the one you sealed')
  })

  test('catches a swap that ends the match before the acknowledgement', async () => {
    const { ann, clock, settle } = await friends({ target: 1 })
    ann.link.answer = () => new Promise((resolve) => clock.after(500, () => resolve({ ok: true })))
    ann.play('paper')
    announce(ann, (_view, match) => {
      const moves = [forged(match, 1, 0, 'lizard'), forged(match, 1, 1, 'rock')]
      const result = { winner: 1, reason: 'target', cheated: false }
      Object.assign(match, { phase: 'over', score: [0, 1], result })
      match.last = { number: 1, moves, winner: 1 }
    })
    await settle(500)
    expectHalt(ann, 'mismatch', 'your move in round 1 is not the one you sealed')
  })

  test('does not reveal on the server’s word that both have committed', async () => {
    const { ann, settle } = await friends()
    ann.play('paper')
    await settle()
    announce(ann, (_view, match) => (match.phase = 'reveal'))
    expectHalt(ann, 'mismatch', 'the phase is given as reveal')
    expect(ann.link.payloadsOf('move:reveal')).toEqual([])
  })

  test('stops if the server refuses a true reveal', async () => {
    const { ann, playRound } = await friends()
    const error = { code: 'bad_reveal', message: 'No.' }
    ann.link.answer = (name, _payload, forward) =>
      name === 'move:reveal' ? { ok: false, error } : forward()
    await playRound('paper', 'rock')
    expectHalt(ann, 'mismatch', 'refused the very move that you sealed')
  })

  test.each(['bomb', 'dynamite'])('catches a bot that sealed and played %s', async (gesture) => {
    const { person, settle } = stage()
    const ann = person().open()
    ann.link.tamper = (view) => {
      if (view.match.last) rewrite(view, 1, gesture)
      else view.match.commitments[1] = forged(view.match, 1, 1, gesture).commitment
    }
    await ann.create({ bot: 'master' })
    ann.play('paper')
    await settle()
    expectHalt(ann, 'mismatch', 'in round 1, seat 1 played a gesture that it is not allowed')
  })

  test('takes a miss on the server’s word, and does not call it verified', async () => {
    const { ann } = await afterHerReveal()
    announce(ann, (_view, match) => {
      const moves = match.commitments.map((commitment) => ({
        commitment,
        gesture: null,
        salt: null,
      }))
      Object.assign(match, { phase: 'commit', round: 2, commitments: [null, null] })
      match.last = { number: 1, moves, winner: null }
    })
    expect(tableOf(ann)).toMatchObject({ halt: null, rounds: [{ number: 1, verified: false }] })
  })
})

describe('a player who has opened early', () => {
  /** Ben has sealed. The server has taken Ann's opening, and says nothing of it. */
  async function afterHerOpening() {
    const game = await friends({}, FEATURES)
    game.ben.play('rock')
    await game.settle()
    game.ann.link.answer = (name, _payload, forward) =>
      name === 'move:commit' ? new Promise(() => {}) : forward()
    game.ann.play('paper')
    expect(game.ann.link.payloadsOf('move:commit')).toMatchObject([{ gesture: 'paper' }])
    return game
  }

  const endedWith = (match, moves, winner) =>
    Object.assign(match, {
      round: 2,
      commitments: [null, null],
      score: [0, 1],
      last: { number: 1, moves, winner },
    })
  const MISSED = { commitment: null, gesture: null, salt: null }
  const TRICKS = [
    ['ended with no rival move', 'lost', (match) => endedWith(match, [MISSED, MISSED], null)],
    ['given a new rival commitment', 'mismatch', (match) => (match.commitments[1] = OTHER)],
    [
      'ended with another rival move',
      'mismatch',
      (match) => endedWith(match, [MISSED, { ...MISSED, commitment: OTHER }], 1),
    ],
    [
      'ended with two other moves',
      'mismatch',
      (match) => endedWith(match, [forged(match, 1, 0, 'paper'), forged(match, 1, 1, 'lizard')], 1),
    ],
  ]

  test.each(TRICKS)('stops if the round is %s', async (_how, kind, trick) => {
    const { ann, settle } = await afterHerOpening()
    const sentBefore = ann.link.sent.length
    announce(ann, (_view, match) => trick(match))
    expectHalt(ann, kind, 'round 1')
    await settle(30_000)
    expect(ann.link.sent).toHaveLength(sentBefore)
  })

  test.each(TRICKS)('sees the round %s across a reload too', async (_how, kind, trick) => {
    const { ann, people, code, settle } = await afterHerOpening()
    ann.close()
    const reloaded = people.ann.open()
    reloaded.link.tamper = ({ match }) => trick(match)
    await reloaded.join(code)
    expectHalt(reloaded, kind, 'round 1')
    await settle(30_000)
    expect(reloaded.link.sent.map(([name]) => name)).toEqual(['room:join'])
  })

  // A store that has gone back by one write looks the same, and its rival will send the move again.
  const reopen = (_view, match) =>
    Object.assign(match, { phase: 'commit', commitments: [null, null] })

  test.each(TRICKS)(
    'sends nothing to a reopened round, and stops if it is %s',
    async (_how, kind, trick) => {
      const { ann, settle } = await afterHerOpening()
      const sentBefore = ann.link.sent.length
      announce(ann, reopen)
      expect(ann.play('rock').ok).toBe(false)
      await settle(30_000)
      announce(ann, (_view, match) => trick(match))
      expectHalt(ann, kind, 'round 1')
      expect(ann.link.sent).toHaveLength(sentBefore)
    },
  )

  test('plays a reopened round on once the same rival commitment is back', async () => {
    const { ann, people, code, settle } = await afterHerOpening()
    ann.close()
    const reloaded = people.ann.open()
    reloaded.link.tamper = (view) => reopen(view, view.match)
    await reloaded.join(code)
    await settle(3000)
    expect(reloaded.link.sent.map(([name]) => name)).toEqual(['room:join'])
    reloaded.link.tamper = () => {}
    await reloaded.join(code)
    await settle()
    expect(tableOf(reloaded).rounds).toMatchObject([{ winner: 0, verified: true }])
  })

  test('stops if the round is reopened after the server has shown her move', async () => {
    const { ann, ben, settle } = await friends({}, FEATURES)
    ben.play('rock')
    await settle()
    ben.link.down()
    ann.play('paper')
    await settle()
    announce(ann, reopen)
    expectHalt(ann, 'lost', 'round 1')
  })

  test('sends it again after a reload, if the rival commitment stands', async () => {
    const { ann, people, code, settle } = await afterHerOpening()
    ann.close()
    const reloaded = people.ann.open()
    await reloaded.join(code)
    await settle()
    expect(tableOf(reloaded).rounds).toMatchObject([{ winner: 0, verified: true }])
  })
})

describe('a newcomer', () => {
  test.each([
    ['a round left out', (_view, entry) => entry.rounds.splice(1, 1), 'rounds were left out'],
    ['early rounds left out', (_view, entry) => entry.rounds.shift(), 'rounds were left out'],
    ['a wrong early winner', (_view, { rounds }) => (rounds[0].winner = 1), 'in round 1'],
    ['a wrong score', ({ match }) => (match.score = [3, 1]), 'the score is given as 3:1'],
  ])('catches %s', async (_lie, tell, saying) => {
    const { person, code, playRound } = await friends({ target: 9 })
    for (let round = 0; round < 3; round++) await playRound('paper', 'rock')
    const late = person().open()
    late.link.tamper = tell
    await late.watch(code)
    expectHalt(late, 'mismatch', saying)
    expect(matchOf(late)).toBeNull()
  })

  test('refuses an answer about another room', async () => {
    const { person, code } = await friends()
    const late = person().open()
    late.link.tamper = (view) => (view.code = 'BBBBBB')
    expect((await late.watch(code)).error.message).toContain('this is another room')
    expect(tableOf(late)).toBeNull()
  })
})
