import type { TableState } from '@rpsls/client'
import { shown, type Session } from '../session.ts'
import { adviceOf } from './cast.ts'
import { inert } from './inert.ts'
import { linkTo } from './links.ts'
import { resultOf, scoreOf } from './narration.ts'
import { placingOf } from './party.ts'
import { readingOf } from './reading.ts'

/** What is still to be said on leaving: a screen is wiped, but printed lines stay. */
export function farewell(session: Session, hadScreen: boolean): string[] {
  const { table } = shown(session, session.client.state)
  if (session.party) {
    const { me, closed } = shown(session, session.party.state)
    if (closed) return ['You have left the party.']
    if (me?.phase !== 'over') return wayBack(session)
    return hadScreen ? [...placingOf(session.server ?? '', me), ...wayBack(session)] : []
  }
  if (!table) return []
  if (table.room.match?.result) return hadScreen ? epilogue(session, table) : []
  const standing = table.room.match ? [`Left at ${scoreOf(table)}.`, ...readingOf(table)] : []
  return [...standing, ...wayBack(session)]
}

/** All that there is to say of a finished match. */
export function epilogue({ server }: Session, table: TableState): string[] {
  const id = encodeURIComponent(inert(table.room.match?.id ?? ''))
  const replay = server ? [`Replay: ${server}m/${id}`] : []
  return [resultOf(table) ?? '', ...adviceOf(table), ...readingOf(table), ...replay]
}

/** Not the invite, which may name the server by another address, where we have another token. */
export function wayBack({ server, canReturn, client, party }: Session): string[] {
  const { table } = client.state
  const code = party ? party.state.me?.code : table?.seat !== null && table?.room.code
  if (!server || !canReturn || !code) return []
  return [`To come back: rpsls play ${linkTo(server, party ? 'party' : 'room', code)}`]
}
