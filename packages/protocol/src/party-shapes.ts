import { PARTY_FORMATS, VARIANTS, type PartyRecord } from '@rpsls/rules'
import * as v from 'valibot'
import type { PartyDoor, PartyMember, PartyView } from './party-views.ts'
import { count, pair } from './views.ts'

const word = v.nullable(v.string())
const place = v.nullable(count)
const named = { id: v.string(), name: v.string() }
const by = v.picklist(['match', 'bye', 'walkover', 'lot'])
const endedBy = v.picklist(['play', 'lot', 'walkover', 'host'])
const marks = { place, points: count, tieBreaks: v.array(v.number()) }
const standing = { status: v.picklist(['waiting', 'in', 'out']), ...marks }

const settings = v.object({
  format: v.picklist(PARTY_FORMATS),
  variant: v.picklist(VARIANTS),
  target: count,
  moveSeconds: count,
  pick: v.picklist(['winner', 'loser']),
  stake: v.string(),
  names: v.picklist(['typed', 'generated']),
  locked: v.boolean(),
})

const pairing = {
  stage: count,
  players: pair(word),
  winner: word,
  by: v.nullable(by),
  match: word,
  score: v.nullable(pair(count)),
}

const openThrow = {
  round: count,
  phase: v.picklist(['commit', 'reveal']),
  deadline: v.number(),
  seal: word,
}

const shared = {
  code: v.string(),
  version: count,
  now: v.number(),
  host: v.string(),
  stakeRemoved: v.optional(v.boolean()),
  settings,
  phase: v.picklist(['lobby', 'playing', 'over']),
  game: word,
  stages: place,
  lastThrow: v.nullable(
    v.object({
      round: count,
      counts: v.record(v.string(), count),
      missed: count,
      stays: v.array(word),
      seal: v.string(),
      stillIn: count,
    }),
  ),
  endedBy: v.nullable(endedBy),
}

export const partyViewSchema = v.object({
  ...shared,
  players: v.array(
    v.object({
      ...named,
      ...standing,
      online: v.boolean(),
      away: v.boolean(),
      crowns: count,
      program: v.optional(v.boolean()),
    }),
  ),
  departed: v.array(v.object({ ...named, ...standing })),
  pairings: v.array(v.object({ ...pairing, room: word })),
  spotlight: word,
  line: v.array(v.string()),
  throw: v.nullable(v.object({ ...openThrow, sealed: count })),
  winner: word,
  past: v.array(
    v.object({
      id: v.string(),
      format: settings.entries.format,
      winner: word,
      endedAt: v.number(),
    }),
  ),
}) satisfies v.GenericSchema<unknown, PartyView>

export const partyMemberSchema = v.object({
  ...shared,
  ...standing,
  name: v.string(),
  crowns: count,
  entrants: count,
  room: word,
  watch: word,
  stage: place,
  waitingFor: v.array(v.object(named)),
  ahead: place,
  last: v.nullable(v.object({ by, won: v.boolean(), opponent: v.nullable(v.object(named)) })),
  team: v.nullable(v.object({ ...named, fans: count })),
  throw: v.nullable(v.object({ ...openThrow, commitment: word })),
  winners: v.array(v.object(named)),
}) satisfies v.GenericSchema<unknown, PartyMember>

export const partyDoorSchema = v.object({
  host: v.string(),
  settings,
  players: count,
  isMember: v.boolean(),
}) satisfies v.GenericSchema<unknown, PartyDoor>

const thrownMove = v.object({
  player: v.string(),
  commitment: word,
  gesture: word,
  salt: word,
  left: v.optional(v.boolean()),
})

export const partyRecordSchema = v.object({
  format: v.literal('rpsls-party-game'),
  version: v.literal(1),
  id: v.string(),
  host: v.optional(v.string()),
  settings,
  startedAt: v.string(),
  endedAt: v.string(),
  players: v.array(v.object({ ...named, ...marks, left: v.boolean() })),
  pairings: v.array(v.object(pairing)),
  throws: v.array(v.object({ number: count, moves: v.array(thrownMove) })),
  winner: word,
  endedBy,
}) satisfies v.GenericSchema<unknown, PartyRecord>
