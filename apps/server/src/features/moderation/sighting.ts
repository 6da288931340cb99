import type { Party } from '@rpsls/party'
import { authorOf, peopleIn, shownSettingsOf, type Room } from '@rpsls/room'
import { MATCH_ID_DIGITS } from '@rpsls/rules'
import type { Complaint, Sighting } from '../../ports/moderation.ts'
import { folded } from './word-filter.ts'

/** One name or stake, who wrote it, and where. */
export type Text = Omit<Complaint, 'reporterId'>

export function sightingOfRoom(room: Room): Sighting {
  return {
    path: `r/${room.code}`,
    players: peopleIn(room).map(({ id, name }) => ({ id, name })),
    stake: shownSettingsOf(room).stake,
    authorId: authorOf(room),
    recordIds: room.match ? [room.match.id] : [],
  }
}

export function sightingOfParty({ code, members, game, past, settings, host }: Party): Sighting {
  return {
    path: `p/${code}`,
    players: [...members, ...(game?.departed ?? [])].map(({ id, name }) => ({ id, name })),
    stake: settings.stake,
    authorId: host,
    recordIds: [
      ...past.map(({ id }) => id),
      ...(game?.pairings.flatMap(({ match }) => match ?? []) ?? []),
    ],
  }
}

export function textsIn({ path, players, stake, authorId }: Sighting): Text[] {
  const names = players.map(({ id, name }): Text => ({
    about: 'name',
    text: name,
    playerId: id,
    path,
  }))
  return stake ? [...names, { about: 'stake', text: stake, playerId: authorId, path }] : names
}

export function holding(sought: string): (found: Pick<Text, 'text'>) => boolean {
  const part = folded(sought)
  return ({ text }) => folded(text).includes(part)
}

/** A place is either this, or the code of something live. */
export function isFinished(place: string): boolean {
  return place.length === MATCH_ID_DIGITS
}
