import { createBot } from '@rpsls/bots'
import { master } from '@rpsls/bots/master'
import { CHARACTERS, type BotLevel } from '@rpsls/rules'
import type { Contestant } from './contestant.ts'
import { deBruijn, leveller, neverRepeats } from './partners/avoiders.ts'
import { adder, chain, drifter, lateCopier, twoStep } from './partners/chains.ts'
import { iocaine } from './partners/iocaine.ts'
import { fadingMemory, gambler, matcher, perceptron, reinforced } from './partners/learners.ts'
import { bestOfLate, cautious, switcher } from './partners/managers.ts'
import { markov } from './partners/markov.ts'
import { beatLast, constant, copier, cycle, oneUp } from './partners/simple.ts'

const ofLevel = (level: BotLevel): Contestant => ({
  name: level,
  create: (options) => createBot({ ...options, level }),
})

// Not through `createBot`, which hides the odds that the mind reader wants.
export const MASTER: Contestant = {
  name: 'master',
  create: ({ variant, random }) => master(variant, random),
}
const IOCAINE = { name: 'iocaine', create: iocaine }
const MARKOV_2 = { name: 'markov-2', create: markov(2) }

/** The columns of the cross-table. */
export const CONTESTANTS: Contestant[] = [MASTER, IOCAINE, MARKOV_2, ofLevel('novice')]

const CONSTANTS = (['rock', 'paper', 'scissors'] as const).map(constant)

/** `master` was developed against these. */
const SPARRING: Contestant[] = [
  { name: 'constant', create: cycle(1) },
  { name: 'cycle-5', create: cycle(5) },
  { name: 'cycle-20', create: cycle(20) },
  { name: 'copier', create: copier },
  { name: 'beat-last', create: beatLast },
  { name: 'frequency', create: markov(0) },
  { name: 'markov-1', create: markov(1) },
  MARKOV_2,
  { name: 'markov-4', create: markov(4) },
  { name: 'joint-markov-2', create: markov(2, 'both') },
  { name: 'switcher', create: switcher([cycle(1), cycle(3), copier, beatLast, markov(1)], 30) },
  { name: 'de-bruijn-4', create: deBruijn(4) },
  { name: 'leveller', create: leveller(0.7) },
  { name: 'never-repeats', create: neverRepeats() },
  { name: 'fading-memory-2', create: fadingMemory(2, 0.5, 0.5) },
  {
    name: 'best-of-50',
    create: bestOfLate([...CONSTANTS, copier, beatLast, markov(0), ofLevel('random').create], 50),
  },
  { name: 'biased', create: chain(0) },
  { name: 'chain-2', create: chain(2) },
  { name: 'adder', create: adder(150) },
  { name: 'two-step', create: twoStep },
  { name: 'gambler', create: gambler },
  { name: 'matcher', create: matcher(20, 'theirs') },
  {
    name: 'best-markov',
    create: bestOfLate(
      [0, 1, 2, 3].map((order) => markov(order)),
      20,
    ),
  },
  IOCAINE,
  ofLevel('novice'),
]

/** No choice in `master` was made by its score against these, so they show how it generalises. */
const HELD_BACK: Contestant[] = [
  { name: 'de-bruijn-3', create: deBruijn(3) },
  { name: 'de-bruijn-5', create: deBruijn(5) },
  { name: 'leveller-of-20', create: leveller(0.6, 20) },
  { name: 'seldom-returns', create: neverRepeats(2, 0.3) },
  { name: 'fading-memory-1', create: fadingMemory(1, 0.8, 0.3) },
  { name: 'fading-memory-3', create: fadingMemory(3, 0.3, 0.8) },
  {
    name: 'best-of-15',
    create: bestOfLate([copier, beatLast, oneUp(beatLast), cycle(3), gambler], 15),
  },
  {
    name: 'second-guesser',
    create: bestOfLate([markov(1), oneUp(markov(1)), oneUp(oneUp(markov(1)))], 30),
  },
  { name: 'joint-chain', create: chain(1, 'both') },
  { name: 'drifter', create: drifter(60) },
  { name: 'late-copier', create: lateCopier(3) },
  { name: 'joint-matcher', create: matcher(6, 'both') },
  { name: 'perceptron', create: perceptron(2) },
  { name: 'reinforced', create: reinforced(0.1) },
  { name: 'cautious-markov', create: cautious(markov(3), 40) },
]

/** The rows of the cross-table, in groups that each have a mean. */
export const FIELDS = {
  sparring: SPARRING,
  'held-back': HELD_BACK,
  cast: [...CHARACTERS.map(ofLevel), MASTER, ofLevel('random')],
}
