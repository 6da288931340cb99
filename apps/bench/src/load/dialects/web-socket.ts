import { WebSocket } from 'ws'
import { Failure } from '../failure.ts'

const open = new Set<WebSocket>()

export function openWebSocket(
  url: URL,
  receive: (data: Buffer) => void,
  fail: (failure: Failure) => void,
  headers?: Record<string, string>,
): WebSocket {
  const socket = new WebSocket(url, { headers, perMessageDeflate: false, skipUTF8Validation: true })
  open.add(socket)
  return socket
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

export function closeWebSockets(): void {
  for (const socket of open) socket.terminate()
}
