import { problem, type Censor } from '@rpsls/protocol'
import {
  bySeat,
  type Pair,
  type PairingSlot,
  type PartySettings,
  type Random,
  type Settings,
  type Throw,
} from '@rpsls/rules'
import { roomSettingsOf } from './fixtures.ts'
import { GAME_IS_ON } from './game.ts'
import { memberOf, namesOf, PARTY_FORMAT, runningGame, type Guest, type Party } from './party.ts'
import { recordOf } from './record.ts'
import { withFitSettings } from './screening.ts'
import {
  act,
  applyDeadlines,
  createParty,
  nextDeadline,
  resume,
  touched,
  type Action,
} from './step.ts'

export type PartyAction =
  | Action
  | { name: 'create'; code: string; host: string; settings: PartySettings }
  /** Closes the party to make way for another, if nobody has used it. */
  | { name: 'evict' }
  | { name: 'close'; playerId: string }

/** Something to be done to the room of a pairing. */
export interface Errand {
  task: 'open' | 'rename' | 'end'
  room: string
  slot: PairingSlot
  players: Pair<Guest>
  settings: Settings
}

const NOT_FOUND = problem('room_not_found', {
  message: 'No party has that code. It may be mistyped, or the party has closed.',
  detail: 'party',
})

/** A party as a server's engine runs it. Its log holds the throws of its latest game. */
export const partyKind = {
  name: 'party',
  format: PARTY_FORMAT as Party['format'],
  dueAt: nextDeadline,
  resume,
  notFound: NOT_FOUND,

  /** The score of a party that is in use sorts after every time, so that it is never evicted. */
  indexes(party: Party): Record<string, number> {
    const spare = isUnused(party) && { unused: party.closesAt }
    const scores: Record<string, number> = {
      ...spare,
      [`hosted:${party.host}`]: spare ? party.closesAt : Number.MAX_SAFE_INTEGER,
    }
    // The party still holds their names, but is no longer one of their games.
    for (const { id } of party.game?.departed ?? []) scores[`of:${id}`] = 1
    for (const id of [party.host, ...party.members.map((each) => each.id)]) scores[`of:${id}`] = 0
    return scores
  },

  keepsIndexes: (before: Party, after: Party) =>
    before.members === after.members &&
    after.members.length > 0 &&
    before.game?.departed === after.game?.departed,

  step(
    before: Party | null,
    action: PartyAction,
    { now, random, censor }: { now: number; random: Random; censor?: Censor },
  ) {
    if (action.name === 'create') {
      if (before) return { state: before, refusal: problem('stale') }
      const party = createParty(action.code, action.host, action.settings, now)
      return { state: withFitSettings(party, censor) }
    }
    const world = { now, random, censor, log: [] as Throw[] }
    const timed = before && applyDeadlines(before, world)
    if (!before || !timed) return { state: null, refusal: NOT_FOUND }
    if (action.name === 'evict') return { state: isUnused(before) ? null : before }
    if (action.name === 'close') {
      if (action.playerId !== before.host) return { state: before, refusal: problem('not_host') }
      // A game must end first, so that its record is kept.
      return runningGame(before) ? { state: before, refusal: GAME_IS_ON.error } : { state: null }
    }

    const outcome = act(timed, action, world)
    const after = outcome.ok ? outcome.party : timed
    const refusal = outcome.ok ? null : outcome.error
    if (after === before) return { state: before, refusal }
    // A deadline may have ended one game, and the action have started the next.
    const effects = [...effectsOf(before, timed), ...effectsOf(timed, after)]
    const clearsLog = effects.some(({ lane }) => lane === 'party-record')
    return { state: touched(after, now), refusal, log: world.log, clearsLog, effects }
  },
}

function isUnused({ members, past }: Party): boolean {
  return members.length === 0 && past.length === 0
}

function effectsOf(before: Party, after: Party) {
  const { game, version } = after
  const effects = errandsOf(before, after).map((payload) => {
    const id = `${payload.slot.game}:${payload.slot.number}:${payload.task}:${version}`
    return { lane: 'party-errand', id, payload }
  })
  if (!game?.ending || !runningGame(before)) return effects
  const fromLog = (throws: Throw[]) => recordOf(after, throws)
  return [...effects, { lane: 'party-record', id: game.id, fromLog }]
}

/** What must happen to the rooms, for them to agree with the party again. */
function errandsOf(before: Party, after: Party): Errand[] {
  const { code, game, members } = after
  const earlier = before.game?.id === game?.id ? before.game?.pairings : []
  if (!game || (game.pairings === earlier && members === before.members)) return []
  const [oldName, nameOf] = [members === before.members ? null : namesOf(before), namesOf(after)]
  return game.pairings.flatMap(({ room, players: ids, stops, dueAt }, number) => {
    const was = earlier?.[number]
    const isRenamed = (id: string | null) => id && oldName && oldName(id).name !== nameOf(id).name
    let task: Errand['task'] | null = null
    if (room !== was?.room) task = 'open'
    else if (stops !== was.stops) task = 'end'
    else if (dueAt !== null && ids.some(isRenamed)) task = 'rename'
    if (!room || !task) return []
    const players = bySeat((seat) => {
      const id = ids[seat] ?? ''
      return { ...nameOf(id), ...(memberOf(after, id)?.program && { program: true }) }
    })
    const slot = { party: code, game: game.id, number }
    return { task, room, slot, players, settings: roomSettingsOf(after.settings) }
  })
}
