export { readPath, type Address } from './address.ts'
export type * from './censor.ts'
export * from './clock.ts'
export { parseCommand, parsePlayCommand } from './commands.ts'
export type { Command, CommandName, Payload, ReplyTo } from './commands.ts'
export type * from './connection.ts'
export { parseEvent } from './event-shapes.ts'
export type * from './events.ts'
export { isPlainObject } from './fields.ts'
export type * from './games.ts'
export { FEATURES, isToken, newToken, parseHandshake, PROTOCOL_VERSION } from './handshake.ts'
export type { Greeting } from './handshake.ts'
export { ladderSchema } from './ladder-shape.ts'
export type * from './ladder.ts'
export { plainName } from './parse.ts'
export * from './party-record-shape.ts'
export * from './party-shapes.ts'
export * from './party-views.ts'
export * from './pasted.ts'
export * from './patch.ts'
export * from './player-name.ts'
export * from './problem.ts'
export { readReceipt } from './receipt-shape.ts'
export * from './room-code.ts'
export * from './text.ts'
export * from './view-patch.ts'
export {
  ENTRY_ROUNDS,
  roundSchema,
  entrySchema,
  roomViewSchema,
  withoutRemovedStake,
} from './views.ts'
export type { Entry, MatchView, RoomView, SeatView } from './views.ts'
