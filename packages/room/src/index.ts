export { unchanged, type Action, type Change, type MatchCommand, type World } from './action.ts'
export { BotMemory, type BotMaker } from './bot-memory.ts'
export { GRACE_MS, nextDeadline } from './deadlines.ts'
export { clashIn, NEEDS_TURNS } from './invite.ts'
export { openGameOf, playersOf } from './open-game.ts'
export { resultOf } from './party-room.ts'
export { LocalHost, type SavedRoom } from './local-host.ts'
export {
  botPlayer,
  isOnline,
  isRunning,
  ROOM_FORMAT,
  seatOf,
  shownSettingsOf,
  type Room,
} from './room.ts'
export { authorOf, peopleIn } from './screening.ts'
export { CONNECTIONS_PER_SEAT, occupant, TERMS_CHANGED } from './seating.ts'
export {
  IN_USE,
  receiptOf,
  roomKind,
  type EndedMatch,
  type FinishedMatch,
  type RoomAction,
} from './room-kind.ts'
export { createRoom, resume, step, type RoomPlan } from './step.ts'
export { viewOf } from './view.ts'
