import { cutText, NAME_LIMIT, playerName, refuse } from '@rpsls/protocol'
import { AWAY_AFTER_MS, PARTY_RANGES, type Named } from '@rpsls/rules'
import { withPlaceInLine } from './formats/hill.ts'
import {
  memberOf,
  runningGame,
  type Guest,
  type Member,
  type Outcome,
  type Party,
} from './party.ts'
import { withoutThrower } from './throws.ts'

const HOUR_MS = 3_600_000
const REMOVALS_KEPT = 2000

export const NOT_MEMBER = refuse('not_seated', {
  message: 'That player has no place in this party.',
  detail: 'not_member',
})

const limit = PARTY_RANGES.players.max
const FULL = refuse('room_full', {
  message: `This party has ${limit} players, which is the limit. You can still watch.`,
  detail: 'party',
  limit,
})

export function isAway({ seenAt }: Member, now: number): boolean {
  return now - seenAt > AWAY_AFTER_MS
}

export function seen(member: Member, now: number): Member {
  return now - member.seenAt < HOUR_MS ? member : { ...member, seenAt: now }
}

export function join(party: Party, player: Guest, now: number): Outcome {
  const { id, name } = player
  const member = memberOf(party, id)
  if (member)
    return { ok: true, party: inLine(retype(replace(party, seen(member, now)), player), id) }
  if (party.removed.includes(id)) return refuse('removed')
  if (party.settings.locked && id !== party.host) return refuse('party_locked')
  if (party.members.length >= limit) {
    const spare = party.members.find((each) => isAway(each, now) && each.crowns === 0)
    return spare && !runningGame(party) ? join(leave(party, spare.id), player, now) : FULL
  }
  const typed = party.renamed?.includes(id) ? null : name
  const newcomer = named(party, { ...player, typed, crowns: 0, seenAt: now })
  const joined = { ...party, members: [...party.members, newcomer] }
  return { ok: true, party: inLine(renameDeparted(joined, newcomer), id) }
}

export function leave(party: Party, playerId: string): Party {
  const member = memberOf(party, playerId)
  if (!member) return party
  const members = party.members.filter((each) => each !== member)
  if (!party.game) return { ...party, members }
  const { players, departed, line, resting, throwdown, ending } = party.game
  const others = departed.filter(({ id }) => id !== playerId)
  const game = {
    ...party.game,
    departed: players.includes(playerId)
      ? [...others, { id: playerId, name: member.name }]
      : others,
    line: line.filter((id) => id !== playerId),
    resting: resting.filter((id) => id !== playerId),
    throwdown: throwdown && !ending ? withoutThrower(throwdown, playerId) : throwdown,
  }
  return { ...party, members, game }
}

/** Their name goes with them, since it may be why. They need not be a member any more. */
export function remove(party: Party, playerId: string): Party {
  if (playerId === party.host) return leave(party, playerId)
  if (party.removed.includes(playerId)) return party
  const removed = [...party.removed, playerId].slice(-REMOVALS_KEPT)
  return { ...leave(replaceName(party, playerId), playerId), removed }
}

export function rename(party: Party, playerId: string): Party {
  const { renamed = [] } = party
  if (renamed.includes(playerId)) return party
  return { ...replaceName(party, playerId), renamed: [...renamed, playerId].slice(-REMOVALS_KEPT) }
}

/** Gives a player a generated name, for as long as they stay. */
export function replaceName(party: Party, playerId: string): Party {
  const member = memberOf(party, playerId)
  if (member)
    return member.typed === null ? party : replace(party, named(party, { ...member, typed: null }))
  const nameless = { id: playerId, name: '', typed: null, crowns: 0, seenAt: 0 }
  return renameDeparted(party, named(party, nameless))
}

export function retype(party: Party, { id, name }: Named): Party {
  const member = memberOf(party, id)
  if (!member?.typed || member.typed === name) return party
  return replace(party, named(party, { ...member, typed: name }))
}

/** After the setting for names has changed. */
export function nameAll(party: Party): Party {
  const taken = new Set<string>()
  const nameOf = ({ id, typed }: Pick<Member, 'id' | 'typed'>) => {
    const name = freeName(id, party.settings.names === 'typed' ? typed : null, taken)
    taken.add(name.toLowerCase())
    return name
  }
  const members = party.members.map((member) => ({ ...member, name: nameOf(member) }))
  if (!party.game) return { ...party, members }
  const departed = party.game.departed.map(({ id }) => ({ id, name: nameOf({ id, typed: null }) }))
  return { ...party, members, game: { ...party.game, departed } }
}

function named({ members, settings, game }: Party, member: Member): Member {
  const others = [...members, ...(game?.departed ?? [])].filter(({ id }) => id !== member.id)
  const taken = new Set(others.map(({ name }) => name.toLowerCase()))
  const name = freeName(member.id, settings.names === 'typed' ? member.typed : null, taken)
  return { ...member, name }
}

/** A second Ana is `Ana 2`. A generated name is always the player's own animal, as their face is. */
function freeName(playerId: string, typed: string | null, taken: Set<string>): string {
  const wanted = typed ?? playerName(playerId)
  const stem = cutText(wanted, { ...NAME_LIMIT, characters: NAME_LIMIT.characters - 4 })
  let name = wanted
  for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${stem} ${number}`
  return name
}

function replace(party: Party, member: Member): Party {
  const at = party.members.findIndex(({ id }) => id === member.id)
  return party.members[at] === member
    ? party
    : renameDeparted({ ...party, members: party.members.with(at, member) }, member)
}

/** Whoever left a game stays among its departed, even if they are a member again. */
function renameDeparted(party: Party, { id, name }: Named): Party {
  const { game } = party
  if (!game?.departed.some((each) => each.id === id)) return party
  const departed = game.departed.map((each) => (each.id === id ? { id, name } : each))
  return { ...party, game: { ...game, departed } }
}

function inLine(party: Party, playerId: string): Party {
  const game = runningGame(party)
  if (!game || party.settings.format !== 'hill' || game.resting.includes(playerId)) return party
  const joined = withPlaceInLine(game, playerId, true)
  return joined === game ? party : { ...party, game: joined }
}
