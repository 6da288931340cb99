import type { ServerEvent } from '@rpsls/protocol'
import type { Socket } from 'socket.io'
import type { Broadcast, Peer } from './peer.ts'

/** How the Socket.IO protocol begins an event in the default namespace. */
const EVENT_PACKET = '2'

export class SocketPeer implements Peer {
  readonly socket: Socket
  readonly id: string
  readonly address: string

  constructor(socket: Socket, id: string, address: string) {
    this.socket = socket
    this.id = id
    this.address = address
  }

  send(event: ServerEvent): void {
    if (this.socket.connected) this.socket.conn.send(encoded(event))
  }

  drop(): void {
    this.socket.conn.close(true)
  }
}

/** Socket.IO's broadcast is slow to start, but builds one WebSocket frame for all who get it. */
export const broadcastToSockets: Broadcast = (peers, { name, payload }) => {
  const sockets = peers.filter((peer) => peer instanceof SocketPeer).map(({ socket }) => socket)
  // Addressed to nobody, it would go to everyone. So it starts from the first socket.
  sockets[0]?.nsp.to(sockets.map(({ id }) => id)).emit(name, payload)
}

let lastEncoded: { event?: ServerEvent; packet: string } = { packet: '' }

/** Socket.IO's own encoder would search each view for binary data, of which ours hold none. */
function encoded(event: ServerEvent): string {
  if (event !== lastEncoded.event) {
    lastEncoded = { event, packet: EVENT_PACKET + JSON.stringify([event.name, event.payload]) }
  }
  return lastEncoded.packet
}
