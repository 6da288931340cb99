import type { Clock, Connection, ConnectionEvent } from '@rpsls/protocol'
import type { Random } from '@rpsls/rules'
import type { RequestQueue } from './connection/request-queue.ts'
import type { Secrets } from './storage/secrets.ts'

/** What a client shares with a party that is followed through it. */
export interface Line {
  connection: Connection
  requests: RequestQueue
  clock: Clock
  random: Random
  secrets: Secrets
  /** Each hears every event, after the client has. */
  listeners: Set<(event: ConnectionEvent) => void>
}

/** By client. It is kept out of the class, which is public, and which solo play loads. */
export const LINES = new WeakMap<object, Line>()
