import { refuse, type Censor, type Reply } from '@rpsls/protocol'
import {
  botPlayer,
  clashIn,
  NEEDS_TURNS,
  occupant,
  type MatchCommand,
  type RoomAction,
} from '@rpsls/room'
import type { Settings } from '@rpsls/rules'
import { UNAVAILABLE } from '../../engine/runner.ts'
import type { Counts } from '../../ports/counts.ts'
import type { Caller, Commands } from '../caller.ts'
import { obeyGuess } from '../limits/guesses.ts'
import type { Limits } from '../limits/limits.ts'
import type { RateLimiters } from '../limits/rate-limiter.ts'
import type { Players } from '../players/players.ts'
import type { Followers } from './followers.ts'
import type { Rooms } from './rooms.ts'

interface Parts {
  rooms: Rooms
  followers: Followers
  players: Players
  audiences: Counts
  limits: Limits
  limiters: RateLimiters
  censor: Censor
}

export function roomCommands(parts: Parts) {
  const { rooms, followers, players, audiences, limits, limiters, censor } = parts
  const { runner } = rooms

  /** Any code but that of the caller's own room may be a guess. */
  function inRoom(caller: Caller, code: string, obey: () => Promise<Reply>): Promise<Reply> {
    if (caller.room?.code === code) return obey()
    return obeyGuess(limiters, caller.address, () => rooms.hasSeat(code, caller.player.id), obey)
  }

  function act(caller: Caller, code: string, action: RoomAction): Promise<Reply> {
    return inRoom(caller, code, () => runner.act(code, action))
  }

  function play(caller: Caller, command: MatchCommand): Promise<Reply> {
    return act(caller, command.payload.code, { name: 'play', playerId: caller.player.id, command })
  }

  async function join(caller: Caller, code: string, shown?: Settings): Promise<Reply> {
    await players.refreshName(caller)
    const { player, connection } = caller
    const isLiveOnly = !knowsTurns(caller)
    const sit = () => runner.act(code, { name: 'join', player, connection, shown, isLiveOnly })
    const reply = await followers.enter(caller, { code, role: 'player' }, sit)
    // It may be that only the store's reply was lost.
    if (reply === UNAVAILABLE) void followers.vacate(caller, code)
    return reply
  }

  async function admitSpectator(caller: Caller, code: string): Promise<Reply> {
    const found = await runner.read(code)
    if (!found) return refuse('room_not_found')
    if (found.state.settings.turnDays && !knowsTurns(caller)) return NEEDS_TURNS
    const { room } = caller
    const limit = limits.spectatorsPerRoom
    const isWatching = room?.code === code && room.role === 'spectator'
    if (isWatching || (await audiences.of(code)) < limit) return { ok: true }
    const message = `This room is at its limit of ${limit} spectators. Try again later.`
    return refuse('server_full', { message, detail: 'spectators', limit })
  }

  return {
    async 'room:create'(caller, { payload: { settings, bot, against } }) {
      if (settings.turnDays && !knowsTurns(caller)) return NEEDS_TURNS
      if (settings.listed && censor.isBanned(caller.player.id)) return refuse('banned')
      const refusal =
        clashIn(settings, bot !== null) ?? (await limiters.newRooms.take(caller.address))
      if (refusal) return refusal
      if (bot && against) {
        return refuse('bad_request', {
          field: 'against',
          message: 'against does not go with a bot.',
        })
      }
      const rival =
        against === null ? null : await players.rivalToChallenge(caller.player.id, against)
      if (rival?.ok === false) return rival
      await players.refreshName(caller)
      const host = occupant(caller.player, [caller.connection])
      const { code, ...made } = await rooms.invite({
        kind: 'invite',
        settings,
        seats: [host, bot && occupant(botPlayer(bot))],
        against: rival && { ...rival.player, declined: false },
      })
      if (!made.ok && made.error.code !== 'unavailable') return made
      try {
        return made.ok ? await followers.enter(caller, { code, role: 'player' }) : made
      } finally {
        void followers.vacate(caller, code)
      }
    },
    'room:set': (caller, { payload: { code, settings } }) =>
      settings.turnDays && !knowsTurns(caller)
        ? NEEDS_TURNS
        : act(caller, code, { name: 'set', playerId: caller.player.id, settings }),
    'room:join': (caller, { payload: { code, settings } }) =>
      inRoom(caller, code, () => join(caller, code, settings)),
    'room:watch': (caller, { payload: { code } }) =>
      inRoom(caller, code, () =>
        followers.enter(caller, { code, role: 'spectator' }, () => admitSpectator(caller, code)),
      ),
    'room:leave': (caller) => followers.leave(caller),
    'room:decline': (caller, { payload: { code } }) =>
      act(caller, code, { name: 'decline', playerId: caller.player.id }),
    'room:close': (caller, { payload: { code } }) =>
      act(caller, code, { name: 'close', playerId: caller.player.id }),
    'move:commit': play,
    'move:reveal': play,
    'match:resign': play,
    'match:rematch': play,
  } satisfies Partial<Commands>
}

function knowsTurns({ features }: Caller): boolean {
  return features.includes('turns')
}
