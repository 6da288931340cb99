import type { RateLimiterAbstract } from 'rate-limiter-flexible'
import type { Archive } from './archive.ts'
import type { Counts } from './counts.ts'
import type { Heartbeat } from './heartbeat.ts'
import type { Store } from './store.ts'

/** All that differs between the embedded server and a node of a cluster. */
export interface Backend {
  store: Store
  heartbeat: Heartbeat
  archive: Archive
  /** Connections by player id. */
  online: Counts
  /** Subscribers who only watch, by what they watch. */
  audiences: Counts
  /** Connections by a group and a player in it. */
  attendance: Counts
  /** Connections by address. */
  connections: Counts
  bulletin: Bulletin
  /** For a limit that holds across the whole server. */
  sharedLimiter: (rate: { points: number; duration: number }, name: string) => Limiter
  close(): Promise<void>
}

/** Passing news for every node, the sender included. It is never stored, and may be lost. */
export interface Bulletin {
  send(message: string): void
  /** One listener. */
  listen(listener: (message: string) => void): void
}

export type Limiter = Pick<RateLimiterAbstract, 'penalty' | 'get'>
