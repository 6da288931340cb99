import { diff, problem, type Censor, type CloseReason } from '@rpsls/protocol'
import { bySeat, type Random, type Receipt, type Round } from '@rpsls/rules'
import { unchanged, type Action, type Change, type World } from './action.ts'
import type { BotMemory } from './bot-memory.ts'
import { nextDeadline } from './deadlines.ts'
import { hasBegun } from './invite.ts'
import { playersOf } from './open-game.ts'
import { resultOf } from './party-room.ts'
import {
  botLevelOf,
  hasAssignedSeats,
  isOnline,
  isRunning,
  ROOM_FORMAT,
  shownSettingsOf,
  upgradeRoom,
  type Occupant,
  type Room,
} from './room.ts'
import { peopleIn } from './screening.ts'
import { createRoom, resume, step, type RoomPlan } from './step.ts'
import { viewOf } from './view.ts'

export type RoomAction =
  | Action
  | { name: 'create'; plan: RoomPlan }
  /** Closes the room to make way for another, if nobody attends it. */
  | { name: 'evict' }

/** A receipt in all but one field: whether the match is rated is for the archive to say. */
export type FinishedMatch = Omit<Receipt, 'rated'>

/** What the archive is handed. Older versions did not say how the players had met. */
export type EndedMatch = FinishedMatch & { byInvite?: boolean }

export function receiptOf(match: EndedMatch, rated: boolean): Receipt {
  const receipt = { ...match, rated }
  delete receipt.byInvite
  return receipt
}

/** The score of an open room that must not be evicted. It sorts after every time. */
export const IN_USE = Number.MAX_SAFE_INTEGER

/** A room as a server's engine runs it. Its log holds the rounds of its latest match. */
export function roomKind(bots: BotMemory, censor?: Censor) {
  const botGesture = (room: Room) => bots.choose(room)
  return {
    name: 'room',
    format: ROOM_FORMAT as Room['format'],
    upgrade: upgradeRoom,
    dueAt: nextDeadline,
    indexes,
    keepsIndexes,
    view: (room: Room, now: number) => ({ name: 'room', payload: viewOf(room, now) }) as const,
    mayExclude: (room: Room) => !hasBegun(room),
    lastEntry: (room: Room) => room.match?.last ?? undefined,
    resume,
    cache: bots,

    step(room: Room | null, action: RoomAction, { now, random }: { now: number; random: Random }) {
      const world: World = { now, random, botGesture, censor }
      if (action.name === 'create') return create(room, action.plan, world)
      if (!room) return { state: null, refusal: problem('room_not_found') }
      const change = action.name === 'evict' ? evict(room) : step(room, action, world)
      if (change.closed || change.room.match?.result) bots.forget(room.code)
      return {
        state: change.closed ? null : change.room,
        refusal: change.refusal,
        log: change.rounds.map(({ round }) => round),
        clearsLog: room.match !== null && room.match.id !== change.room.match?.id,
        effects: effectsOf(change),
        notices: change.closed ? [change.closed] : ([] as CloseReason[]),
      }
    },
  }
}

/** Making a room with assigned seats again changes nothing, since whoever pairs may ask twice. */
function create(room: Room | null, plan: RoomPlan, world: World) {
  if (!room) return { state: createRoom(plan, world) }
  const isSame = bySeat((seat) => room.seats[seat]?.player.id === plan.seats[seat]?.player.id)
  const isSameUse = room.kind === plan.kind && diff(room.slot, plan.slot) === undefined
  const isRepeat = hasAssignedSeats(room) && isSameUse && !isSame.includes(false)
  return { state: room, refusal: isRepeat ? null : problem('stale') }
}

function evict(room: Room): Change {
  return { ...unchanged(room), closed: isUnattended(room) ? 'expired' : null }
}

function indexes(room: Room): Record<string, number> {
  const scores: Record<string, number> = {}
  // The room that was left first is the first to close, and so the first to be evicted.
  const evictableAt = isUnattended(room) ? nextDeadline(room) : null
  if (evictableAt !== null) scores.unattended = evictableAt
  if (room.kind === 'invite' && (room.match === null || isRunning(room))) {
    // A challenge has been sent to someone, so it makes way only when the whole server is full.
    const isSpare = room.match === null && room.against === null
    scores[`opened:${room.seats[0]?.player.id ?? ''}`] = (isSpare ? evictableAt : null) ?? IN_USE
  }
  // A player's open games come before the other rooms that hold their name.
  for (const { id } of peopleIn(room)) scores[`of:${id}`] = 1
  for (const playerId of playersOf(room)) scores[`of:${playerId}`] = 0
  if (room.settings.listed && isRunning(room) && room.seats.some(isPersonOnline)) {
    scores.listed = botLevelOf(room) ? 1 : 0
  }
  return scores
}

/** Nobody is there, and closing it would cut no match short. */
function isUnattended(room: Room): boolean {
  const isResting = Boolean(room.settings.turnDays) && !isRunning(room)
  return room.kind === 'invite' && (!hasBegun(room) || isResting) && !room.seats.some(isOnline)
}

function isPersonOnline(seated: Occupant | null): boolean {
  return seated !== null && seated.connections.length > 0
}

/** Nothing in `indexes` may depend on how a match between two seated players is going. */
function keepsIndexes(before: Room, after: Room): boolean {
  const isSameTable = before.seats === after.seats && before.settings === after.settings
  return isSameTable && after.seats[1] !== null && isRunning(before) && isRunning(after)
}

function effectsOf({ room, finished, closed }: Change) {
  const effects = []
  if (finished?.match) {
    const fromLog = (rounds: Round[]) => finishedMatch(finished, rounds)
    effects.push({ lane: 'archive', id: finished.match.id, fromLog })
  }
  const result = finished ? resultOf(finished) : closed === 'no_show' && resultOf(room)
  if (result)
    effects.push({ lane: 'party-result', id: `${result.game}:${result.number}`, payload: result })
  else if (closed === 'no_show') {
    const absent = room.seats.flatMap((seated) => (isOnline(seated) ? [] : [seated?.player.id]))
    effects.push({ lane: 'no-show', id: room.code, payload: absent })
  }
  return effects
}

function finishedMatch(room: Room, rounds: Round[]): EndedMatch {
  const { match, seats, kind, slot } = room
  const [host, guest] = seats
  if (!match?.result || match.endedAt === null || !host || !guest) {
    throw new Error('This room holds no finished match')
  }
  return {
    format: 'rpsls-receipt',
    version: 1,
    id: match.id,
    settings: shownSettingsOf(room),
    players: [host.player, guest.player],
    startedAt: new Date(match.startedAt).toISOString(),
    // The machine's clock may have been set back in between.
    endedAt: new Date(Math.max(match.endedAt, match.startedAt)).toISOString(),
    rounds,
    score: match.score,
    result: match.result,
    byInvite: kind === 'invite',
    ...(slot && { game: slot.game }),
  }
}
