import { refuse, type Reply } from '@rpsls/protocol'
import { botPlayer, occupant, seatOf, type MatchCommand } from '@rpsls/room'
import { UNAVAILABLE } from '../../engine/runner.ts'
import type { Counts } from '../../ports/counts.ts'
import type { Caller, Commands } from '../caller.ts'
import type { Limits } from '../limits/limits.ts'
import type { RateLimiters } from '../limits/rate-limiter.ts'
import type { Followers } from './followers.ts'
import type { Rooms } from './rooms.ts'

interface Parts {
  rooms: Rooms
  followers: Followers
  audiences: Counts
  limits: Limits
  limiters: RateLimiters
}

export function roomCommands({ rooms, followers, audiences, limits, limiters }: Parts) {
  const { runner } = rooms

  /** Any code but that of the caller's own room may be a guess. */
  function inRoom(caller: Caller, code: string, obey: () => Promise<Reply>): Promise<Reply> {
    return caller.room?.code === code ? obey() : guess(caller, code, obey)
  }

  async function guess(caller: Caller, code: string, obey: () => Promise<Reply>): Promise<Reply> {
    // Past the limit every code is refused, or guessing would go on. Those with a seat are let be.
    const overLimit = await limiters.wrongCodes.peek(caller.address)
    const room = overLimit && (await runner.read(code))?.state
    const isSeated = room && seatOf(room, caller.player.id) !== null
    const reply = overLimit && !isSeated ? overLimit : await obey()
    if (!reply.ok && reply.error.code === 'room_not_found') {
      await limiters.wrongCodes.take(caller.address)
    }
    return reply
  }

  function play(caller: Caller, command: MatchCommand): Promise<Reply> {
    const { code } = command.payload
    const action = { name: 'play', playerId: caller.player.id, command } as const
    return inRoom(caller, code, () => runner.act(code, action))
  }

  async function join(caller: Caller, code: string): Promise<Reply> {
    const { player, connection } = caller
    const sit = () => runner.act(code, { name: 'join', player, connection })
    const reply = await followers.enter(caller, { code, role: 'player' }, sit)
    // It may be that only the store's reply was lost.
    if (reply === UNAVAILABLE) void followers.vacate(caller, code)
    return reply
  }

  async function admitSpectator({ room }: Caller, code: string): Promise<Reply> {
    if (!(await runner.read(code))) return refuse('room_not_found')
    const limit = limits.spectatorsPerRoom
    const isWatching = room?.code === code && room.role === 'spectator'
    if (isWatching || (await audiences.of(code)) < limit) return { ok: true }
    const message = `This room is at its limit of ${limit} spectators. Try again later.`
    return refuse('server_full', { message, detail: 'spectators', limit })
  }

  return {
    async 'room:create'(caller, { payload: { settings, bot } }) {
      const overLimit = await limiters.newRooms.take(caller.address)
      if (overLimit) return overLimit
      const host = occupant(caller.player, [caller.connection])
      const rival = bot && occupant(botPlayer(bot))
      const { code, ...made } = await rooms.invite({
        kind: 'invite',
        settings,
        seats: [host, rival],
      })
      if (!made.ok && made.error.code !== 'unavailable') return made
      try {
        return made.ok ? await followers.enter(caller, { code, role: 'player' }) : made
      } finally {
        void followers.vacate(caller, code)
      }
    },
    'room:join': (caller, { payload: { code } }) => inRoom(caller, code, () => join(caller, code)),
    'room:watch': (caller, { payload: { code } }) =>
      inRoom(caller, code, () =>
        followers.enter(caller, { code, role: 'spectator' }, () => admitSpectator(caller, code)),
      ),
    'room:leave': (caller) => followers.leave(caller),
    'move:commit': play,
    'move:reveal': play,
    'match:resign': play,
    'match:rematch': play,
  } satisfies Partial<Commands>
}
