export { Client, type ClientOptions } from './client.ts'
export type { Halt } from './state/halt.ts'
export type { QueueOptions } from './pairing-search.ts'
export { playMatch, type Strategy } from './play-match.ts'
export type { CheckedRound, ClientState, MoveState, TableState, Ticket } from './state/state.ts'
export {
  forgivingStorage,
  keyPrefix,
  memoryStorage,
  saveToken,
  tokenFor,
  type ClientStorage,
} from './storage/storage.ts'
