import type { ServerEvent } from '@rpsls/protocol'

/** One connected client, as the server's logic sees it. It knows no socket library. */
export interface Peer {
  readonly id: string
  /** What limits count by. */
  readonly address: string
  /** One event that is sent to many peers in a row is encoded once. */
  send(event: ServerEvent): void
  drop(): void
}

/** Does what `tellAll` does, at less cost if the peers are many. */
export type Broadcast = (peers: Peer[], event: ServerEvent) => void

export function tellAll(peers: Iterable<Peer>, event: ServerEvent): void {
  for (const peer of peers) peer.send(event)
}
