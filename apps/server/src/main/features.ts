import { PARTY_FORMAT } from '@rpsls/party'
import { ROOM_FORMAT } from '@rpsls/room'
import type { Broadcast } from '../engine/relay.ts'
import { Scheduler } from '../engine/scheduler.ts'
import { Archivist } from '../features/archive/archivist.ts'
import type { Service } from '../features/caller.ts'
import type { Limits } from '../features/limits/limits.ts'
import { createRateLimiters } from '../features/limits/rate-limiter.ts'
import { LobbyFeed } from '../features/lobby/lobby-feed.ts'
import { Cheers } from '../features/parties/cheers.ts'
import { PairingRooms } from '../features/parties/pairing-rooms.ts'
import { Parties } from '../features/parties/parties.ts'
import { partyCommands } from '../features/parties/party-commands.ts'
import { PartyFollowers } from '../features/parties/party-followers.ts'
import { Players } from '../features/players/players.ts'
import { Matchmaker } from '../features/queue/matchmaker.ts'
import { queueKind } from '../features/queue/queue-kind.ts'
import { Followers } from '../features/rooms/followers.ts'
import { roomCommands } from '../features/rooms/room-commands.ts'
import { Rooms } from '../features/rooms/rooms.ts'
import type { Backend } from '../ports/backend.ts'
import type { Context } from '../ports/context.ts'

/** The newest format of each kind. Data in a newer one is refused. */
export const FORMATS = { room: ROOM_FORMAT, queue: queueKind.format, party: PARTY_FORMAT }

export interface FeatureOptions {
  broadcast: Broadcast
  limits: Limits
  botWaitMs: number
  keepDays: number | null
}

export type Features = Awaited<ReturnType<typeof startFeatures>>

/** All of the server but its sockets and routes. */
export async function startFeatures(backend: Backend, context: Context, options: FeatureOptions) {
  const { limits, broadcast } = options
  const { online, audiences, heartbeat } = backend
  const limiters = createRateLimiters(limits, backend.sharedLimiter)
  const rooms = new Rooms(backend, context, limits)
  const followers = new Followers(rooms.runner, backend, context, broadcast)
  const scheduler = new Scheduler(rooms.runner, backend, context, () =>
    followers.subscriptions.ids(),
  )
  const archivist = new Archivist(rooms.runner, backend, context, options.keepDays)
  const matchmaker = new Matchmaker(rooms, backend, context, options.botWaitMs)
  const parties = new Parties(rooms.runner, backend, context, limits)
  const partyFollowers = new PartyFollowers({ parties, backend, context, broadcast })
  const partyScheduler = new Scheduler(parties.runner, backend, context, () =>
    partyFollowers.codes(),
  )
  const pairingRooms = new PairingRooms(parties.runner, rooms, backend, context)
  const cheers = new Cheers(partyFollowers, backend.bulletin, context.clock, broadcast)
  const players = new Players(rooms.runner, parties, archivist, backend, context)
  const lobby = new LobbyFeed(rooms.runner, () => matchmaker.waiting(), backend, context)

  const service: Service = {
    commands: {
      ...roomCommands({ rooms, followers, players, audiences, limits, limiters }),
      ...partyCommands({ parties, followers: partyFollowers, cheers, players, limits, limiters }),
      async 'queue:join'(caller, { payload }) {
        await players.refreshName(caller)
        return (await limiters.newRooms.take(caller.address)) ?? matchmaker.join(caller, payload)
      },
      'queue:leave': (caller) => matchmaker.leave(caller),
      'lobby:watch': (caller) => lobby.watch(caller),
      'lobby:leave': (caller) => lobby.leave(caller),
      'server:ping': () => ({ ok: true, now: heartbeat.now() }),
      async 'player:rename'(caller, { payload }) {
        const renamed = await players.rename(caller, payload.name)
        const queued = renamed.ok && (await matchmaker.rename(renamed.player))
        return queued && !queued.ok ? queued : renamed
      },
      'player:games': ({ player }) => players.games(player.id),
      'rival:matches': ({ player }, { payload }) =>
        players.matchesAgainst(player.id, payload.player),
      'rival:drop': ({ player }, { payload }) => players.dropRival(player.id, payload.player),
    },
    withSavedName: (player) => players.withSavedName(player),
    connected: ({ player }) => online.add(player.id, 1),
    disconnected(caller) {
      online.add(caller.player.id, -1)
      lobby.leave(caller)
      partyFollowers.unfollow(caller)
      return Promise.all([matchmaker.disconnect(caller), followers.moveOn(caller, null)])
    },
  }

  await Promise.all([archivist.start(), matchmaker.start()])
  const parts = [archivist, lobby, followers, scheduler, matchmaker, rooms.runner]
  const partyParts = [cheers, pairingRooms, partyScheduler, partyFollowers, parties]
  const stop = () => Promise.all([...partyParts, ...parts].map((part) => part.stop()))
  return { service, limiters, rooms, parties, followers, archivist, lobby, matchmaker, stop }
}
