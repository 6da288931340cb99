import type { Socket } from 'node:net'
import { WebSocket } from 'ws'
import { Failure } from '../failure.ts'

const open = new Map<WebSocket, Socket | null>()

export function openWebSocket(
  url: URL,
  receive: (data: Buffer) => void,
  fail: (failure: Failure) => void,
  headers?: Record<string, string>,
): WebSocket {
  const socket = new WebSocket(url, { headers, perMessageDeflate: false, skipUTF8Validation: true })
  open.set(socket, null)
  return socket
    .on('upgrade', (response) => open.set(socket, response.socket))
    .on('message', (data: Buffer) => {
      try {
        receive(data)
      } catch (error) {
        fail(new Failure(`The server sent something unreadable: ${String(error)}`))
      }
    })
    .on('error', (error: NodeJS.ErrnoException) => {
      fail(new Failure(`A connection to ${url.host} failed: ${error.code ?? error.message}.`))
    })
    .on('close', () => {
      open.delete(socket)
      fail(new Failure('The server closed a connection.'))
    })
}

/** All that the open connections have been sent, with WebSocket's framing and the pings. */
export function bytesReceived(): number {
  return [...open.values()].reduce((sum, socket) => sum + (socket?.bytesRead ?? 0), 0)
}

export function closeWebSockets(): void {
  for (const socket of open.keys()) socket.terminate()
}
