import { expect, test } from 'vitest'
import { urgesOf } from './quirk.ts'

const NAMES = { R: 'rock', P: 'paper', S: 'scissors', L: 'lizard', K: 'spock' }
const spelt = (letters) => [...letters].map((letter) => NAMES[letter])
const moods = { kind: 'moods', win: 'rock', loss: 'lizard', draw: 'spock' }

test.each([
  [{ kind: 'favourite', gesture: 'spock' }, '', '', 'K'],
  [{ kind: 'copy', ago: 1 }, 'RR', 'PL', 'L'],
  [{ kind: 'copy', ago: 2 }, 'RR', 'PL', 'P'],
  [{ kind: 'copy', ago: 2 }, 'R', 'P', 'RPSLK'],
  [{ kind: 'loop', gestures: spelt('KRP') }, 'KRSK', 'RRRR', 'R'],
  [{ kind: 'grudge', revenge: 'beat' }, 'R', 'S', 'R'],
  [{ kind: 'grudge', revenge: 'beat' }, 'R', 'R', 'R'],
  [{ kind: 'grudge', revenge: 'beat' }, 'R', 'P', 'SL'],
  [{ kind: 'grudge', revenge: 'steal' }, 'R', 'P', 'P'],
  [{ kind: 'guess', expects: 'repeat' }, 'S', 'R', 'PK'],
  [{ kind: 'guess', expects: 'counter' }, 'R', 'S', 'L'],
  [{ kind: 'count', memory: null }, 'RRRRR', 'RRRPP', 'PK'],
  [{ kind: 'count', memory: 3 }, 'RRRRR', 'RRRPP', 'SL'],
  [{ kind: 'count', memory: null }, 'RRRR', 'PRRP', 'SL'],
  [moods, 'P', 'R', 'R'],
  [moods, 'P', 'S', 'L'],
  [moods, 'P', 'P', 'K'],
])('%j, having thrown %j against %j, wants one of %s', (quirk, own, theirs, urges) => {
  const past = spelt(own).map((gesture, at) => ({ own: gesture, theirs: spelt(theirs)[at] }))
  expect(urgesOf('rpsls', quirk, past)).toEqual(spelt(urges))
})
