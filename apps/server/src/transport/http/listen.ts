import { once } from 'node:events'
import type { Server } from 'node:http'
import type { AddressInfo, Socket } from 'node:net'
import { errorCode, StartupError } from '../../ports/startup-error.ts'

// Time for goodbyes. A client that does not answer must not hold up a stop.
const LINGER_MS = 200

export interface Listener {
  bound: AddressInfo
  /** Call after the server has been told to close: ends the connections that are still open. */
  hangUp(): void
}

export interface Place {
  port: number
  host: string | undefined
  /** The flag that chose the port. */
  flag: string
}

export async function listen(server: Server, place: Place): Promise<Listener> {
  const { port, host } = place
  const sockets = new Set<Socket>()
  server.on('connection', (socket) => {
    sockets.add(socket)
    socket.once('close', () => sockets.delete(socket))
  })
  try {
    await once(server.listen({ port, host, backlog: 4096 }), 'listening')
  } catch (error) {
    throw new StartupError(whyNot(errorCode(error), place))
  }
  const destroyAll = () => {
    for (const socket of sockets) socket.destroy()
  }
  return {
    bound: server.address() as AddressInfo,
    hangUp: () => void setTimeout(destroyAll, LINGER_MS).unref(),
  }
}

function whyNot(code: string, { port, host = 'this machine', flag }: Place): string {
  switch (code) {
    case 'EADDRINUSE':
      return `Port ${port} is already in use. Stop what is using it, or choose another with ${flag}.`
    case 'EACCES':
      return `This user may not listen on port ${port}. Choose one above 1023 with ${flag}.`
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `${host} is not an address of this machine. Check --host.`
    default:
      return `Can't listen on port ${port} of ${host} (${code}).`
  }
}
