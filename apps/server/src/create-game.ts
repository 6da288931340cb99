import { Archivist } from './archive/archivist.ts'
import type { Backend } from './backend.ts'
import type { Context } from './context.ts'
import type { Game } from './game.ts'
import type { Broadcast } from './gateway/peer.ts'
import type { Limits } from './limits/limits.ts'
import { createMeters } from './limits/meter.ts'
import { LobbyFeed } from './lobby/lobby-feed.ts'
import { Matchmaker } from './lobby/matchmaker.ts'
import { Followers } from './rooms/followers.ts'
import { Rooms } from './rooms/rooms.ts'

export interface GameOptions {
  context: Context
  backend: Backend
  broadcast: Broadcast
  limits: Limits
  botWaitMs: number
  keepDays: number | null
}

export function createGame(options: GameOptions): Game {
  const { context, backend, limits } = options
  const { store, outbox, archive, queue, online, audiences, connections } = backend
  const archivist = new Archivist(outbox, archive, context, options.keepDays)
  const followers = new Followers(store, audiences, context, options.broadcast)
  const rooms: Rooms = new Rooms(store, context, limits, {
    maySit: (connection, code) => followers.maySit(connection, code),
    matchEnded: () => archivist.wake(),
    nobodyCame: (room) => matchmaker.barAbsentees(room),
  })
  const matchmaker = new Matchmaker(queue, rooms, context, options.botWaitMs)
  const lobby = new LobbyFeed(
    {
      online: () => online.keys(),
      waiting: () => matchmaker.waiting(),
      listed: (limit) => store.listed(limit),
      audienceOf: (code) => audiences.of(code),
      leaders: (variant, limit) => archive.leaders(variant, limit),
    },
    context,
  )

  return {
    ...{ context, limits, meters: createMeters(limits, backend.sharedCounter) },
    ...{ store, online, audiences, connections, archive },
    ...{ rooms, followers, matchmaker, lobby, archivist },
    async start() {
      await archivist.start()
      await rooms.start()
    },
    async stop() {
      await Promise.all([archivist.stop(), lobby.stop(), followers.stop()])
      await Promise.all([matchmaker.stop(), rooms.stop()])
    },
  }
}
