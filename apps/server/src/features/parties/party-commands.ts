import type { PartyAction } from '@rpsls/party'
import { refuse, type Command, type Reply } from '@rpsls/protocol'
import type { Caller, Commands } from '../caller.ts'
import { obeyGuess } from '../limits/guesses.ts'
import type { Limits } from '../limits/limits.ts'
import type { RateLimiters } from '../limits/rate-limiter.ts'
import type { Players } from '../players/players.ts'
import type { Cheers } from './cheers.ts'
import type { Parties } from './parties.ts'
import type { PartyFollowers } from './party-followers.ts'

const NEEDS_PARTY = refuse('unsupported_protocol', {
  message: 'This is a party, which needs a newer version of the game. Update to join in.',
  detail: 'party',
})

interface Parts {
  parties: Parties
  followers: PartyFollowers
  cheers: Cheers
  players: Players
  limits: Limits
  limiters: RateLimiters
}

export function partyCommands({ parties, followers, cheers, players, limits, limiters }: Parts) {
  /** Any code but that of the party which the caller follows may be a guess. */
  function inParty(caller: Caller, code: string, obey: () => Promise<Reply>): Promise<Reply> {
    if (!caller.features.includes('party')) return Promise.resolve(NEEDS_PARTY)
    if (followers.codeOf(caller) === code) return obey()
    return obeyGuess(limiters, caller.address, () => parties.hasPlace(code, caller.player.id), obey)
  }

  /** Makes a command of an action that the caller takes in their own name. */
  function acting<Sent extends { payload: { code: string } }>(
    actionOf: (playerId: string, command: Sent) => PartyAction,
  ) {
    return (caller: Caller, command: Sent) => {
      const { code } = command.payload
      return inParty(caller, code, () =>
        parties.runner.act(code, actionOf(caller.player.id, command)),
      )
    }
  }

  async function watch(caller: Caller, code: string): Promise<Reply> {
    const limit = limits.spectatorsPerRoom
    const screens = followers.audienceOf(code)?.screens.members
    const isFull = screens && screens.size >= limit && !screens.has(caller)
    if (!isFull || (await parties.runner.peek(code))?.host === caller.player.id) {
      return followers.watch(caller, code)
    }
    const message = `This party is at its limit of ${limit} screens. Try again later.`
    return refuse('server_full', { message, detail: 'spectators', limit })
  }

  const move = acting((playerId, command: Command<'party:commit' | 'party:reveal'>) => ({
    name: 'throw',
    playerId,
    command,
  }))

  return {
    async 'party:create'(caller, { payload }) {
      if (!caller.features.includes('party')) return NEEDS_PARTY
      const made =
        (await limiters.newRooms.take(caller.address)) ??
        (await parties.create(caller.player.id, payload.settings))
      return made.ok ? followers.watch(caller, made.code) : made
    },
    'party:join': (caller, { payload: { code } }) =>
      inParty(caller, code, async () => {
        await players.refreshName(caller)
        return followers.join(caller, code)
      }),
    'party:watch': (caller, { payload: { code } }) =>
      inParty(caller, code, () => watch(caller, code)),
    'party:unfollow'(caller) {
      followers.unfollow(caller)
      return { ok: true }
    },
    'party:leave': (caller, { payload: { code } }) =>
      inParty(caller, code, async () => {
        const reply = await parties.runner.act(code, { name: 'leave', playerId: caller.player.id })
        if (reply.ok && followers.codeOf(caller) === code) followers.dropPhone(caller)
        return reply
      }),
    'party:start': (caller, { payload: { code } }) =>
      inParty(caller, code, async () => {
        const party = await parties.runner.peek(code)
        const online = party ? await parties.onlineIn(party) : []
        return parties.runner.act(code, { name: 'start', playerId: caller.player.id, online })
      }),
    'party:set': acting((playerId, { payload }: Command<'party:set'>) => ({
      name: 'set',
      playerId,
      settings: payload.settings,
    })),
    'party:stop': acting((playerId) => ({ name: 'stop', playerId })),
    'party:lobby': acting((playerId) => ({ name: 'lobby', playerId })),
    'party:close': acting((playerId) => ({ name: 'close', playerId })),
    'party:remove': acting((playerId, { payload }: Command<'party:remove'>) => ({
      name: 'remove',
      playerId,
      player: payload.player,
    })),
    'party:rename': acting((playerId, { payload }: Command<'party:rename'>) => ({
      name: 'replace-name',
      playerId,
      player: payload.player,
    })),
    'party:line': acting((playerId, { payload }: Command<'party:line'>) => ({
      name: 'line',
      playerId,
      want: payload.want,
    })),
    'party:cheer': (caller, { payload }) => cheers.add(caller, payload.code, payload.cheer),
    'party:commit': move,
    'party:reveal': move,
  } satisfies Partial<Commands>
}
