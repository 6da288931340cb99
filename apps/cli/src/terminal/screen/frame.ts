import type { ClientState, TableState } from '@rpsls/client'
import type { MatchView } from '@rpsls/protocol'
import { gesturesOf, labelOf, winsOf, type Seat } from '@rpsls/rules'
import { renderUnicodeCompact } from 'uqr'
import type { Session } from '../session.ts'
import { epilogue, wayBack } from '../wording/farewell.ts'
import { inviteOf } from '../wording/links.ts'
import { nameOf, seatsInOrder } from '../wording/names.ts'
import { asClock, joined, roundOf, termsOf } from '../wording/narration.ts'
import { hasFreeSeat, noticesOf } from '../wording/notices.ts'
import { letterOf, type Panels } from './controls.ts'
import { flow, type Block, type Frame } from './layout.ts'
import type { Paint } from './paint.ts'

export interface Scene {
  session: Session
  panels: Panels
  paint: Paint
  columns: number
  /** On this device's clock. */
  now: number
}

const ROUNDS_SHOWN = 10
const HURRY_MS = 10_000
const LONGEST_QR_LINK = 200

export function frameOf(scene: Scene): Frame {
  const { session, panels, paint, now } = scene
  const { state } = session.client
  const { table, ticket } = state
  const notices = noticesOf(state).map((notice) => paint('notice', notice))
  if (panels.complaint) notices.push(paint('bad', panels.complaint))
  if (!table) {
    const wait = ticket?.botAt ? [`A bot steps in after ${asClock(ticket.botAt - now)}`] : []
    return { top: [...notices, ...wait], optional: [], bottom: ['', '[q] Quit'] }
  }

  const { match, settings } = table.room
  const [title = '', ...stake] = termsOf(settings)
  const heading = [paint('strong', title), ...stake]
  const rules = winsOf(settings.variant).map(([winner, verb, loser]) => ({
    text: `${labelOf(winner)} ${verb} ${labelOf(loser)}`,
  }))
  const { top, optional } =
    match && table.room.seats[1] ? playing(scene, table, match) : waiting(scene, state, table)
  const returning = match?.result ? [] : wayBack(session, table)
  return {
    top: [...heading, ...top, ...notices, ...keysOf(scene, table), ''],
    optional: panels.showsRules ? rules : optional,
    bottom: returning.flatMap((line) => ['', paint('faint', line)]),
  }
}

function waiting({ session: { server } }: Scene, state: ClientState, table: TableState) {
  if (!server || !hasFreeSeat(table)) return { top: [''], optional: [] }
  const { link, lines } = inviteOf(server, state, table.room.code)
  const optional: Block[] = [
    { text: 'To play yourself from a second terminal, add --guest there.' },
  ]
  if (link.length <= LONGEST_QR_LINK) optional.push({ picture: ['', ...qrOf(link)] })
  return { top: ['', ...lines, ''], optional }
}

// Encoding takes milliseconds, and the screen is drawn several times a second.
let lastQr = { link: '', lines: [''] }

function qrOf(link: string): string[] {
  if (lastQr.link !== link) {
    lastQr = { link, lines: renderUnicodeCompact(link, { border: 2 }).split('\n') }
  }
  return lastQr.lines
}

function playing(scene: Scene, table: TableState, match: MatchView) {
  const { session, paint, now } = scene
  const { room, audience, clockOffset } = table
  const countdown = (label: string, time: number | null) => {
    if (time === null || match.result) return null
    const left = time - clockOffset - now
    return paint(left <= HURRY_MS ? 'bad' : 'strong', `${label} ${asClock(left)}`)
  }
  const toned = ({ winner }: { winner: Seat | null }, text: string) => {
    if (winner === null || table.seat === null) return paint('strong', text)
    return paint(winner === table.seat ? 'good' : 'bad', text)
  }

  const seats = seatsInOrder(table)
  const series = seats.map((seat) => room.series[seat])
  const caption = joined([
    match.result ? 'Match over' : `Round ${match.round}`,
    series.some(Boolean) && `Series ${series.join(':')}`,
    audience > 0 && `${audience} watching`,
    countdown('Time left', match.endsAt),
    countdown('Time to move', match.deadline),
  ])
  const board = seats.map((seat) => {
    const points = paint('strong', String(match.score[seat]).padStart(3))
    return `${points}  ${joined([nameOf(table, seat), handOf(table, match, seat)])}`
  })

  const [last, ...earlier] = table.rounds.slice(-ROUNDS_SHOWN).reverse()
  const top = [caption, '', ...board, '', ...(last ? [toned(last, roundOf(table, last)), ''] : [])]
  if (match.result) {
    const [result = '', ...rest] = epilogue(session, table)
    top.push(toned(match.result, result), '', ...rest, ...(rest.length > 0 ? [''] : []))
  }
  const optional = earlier.map((round) => ({ text: paint('faint', roundOf(table, round)) }))
  return { top, optional }
}

function handOf({ seat: viewer, move }: TableState, match: MatchView, seat: Seat): string | null {
  if (match.result) return null
  if (seat === viewer && move.status === 'sealed') return `sealed ${labelOf(move.gesture)}`
  if (match.commitments[seat] !== null) return 'sealed'
  return seat === viewer ? 'your move' : 'choosing'
}

function keysOf({ panels, paint, columns }: Scene, { room, seat, move }: TableState): string[] {
  const key = (name: string, action: string) => `${paint('strong', `[${name}]`)} ${action}`
  if (panels.asksToResign) {
    return [paint('notice', 'Resign this match?'), `${key('y', 'Resign')}  ${key('n', 'Play on')}`]
  }
  const commands = [key('?', panels.showsRules ? 'Hide rules' : 'Rules'), key('q', 'Quit')]
  if (seat === null || !room.match) return flow(commands, columns)
  if (room.match.result) {
    const again = key('a', room.seats[seat]?.wantsRematch ? 'Withdraw' : 'Play again')
    return flow([again, ...commands], columns)
  }
  const gestures = gesturesOf(room.settings.variant).map((gesture, at, all) => {
    const [name, label] = [`${at + 1} ${letterOf(gesture, all)}`, labelOf(gesture)]
    return move.status === 'open' ? key(name, label) : paint('faint', `[${name}] ${label}`)
  })
  return [...flow(gestures, columns), ...flow([key('x', 'Resign'), ...commands], columns)]
}
