import {
  ENTRY_ROUNDS,
  refuse,
  type Command,
  type Entry,
  type Refusal,
  type Reply,
} from '@rpsls/protocol'
import { botPlayer, occupant, seatOf, viewOf } from '@rpsls/room'
import type { Player } from '@rpsls/rules'
import type { Game } from '../game.ts'
import type { Following } from '../rooms/followers.ts'
import type { Peer } from './peer.ts'

// How a peer comes to follow a room, and stops. A refusal leaves it in the room it was in.

export async function createAndFollow(
  game: Game,
  peer: Peer,
  player: Player,
  { settings, bot }: Command<'room:create'>['payload'],
): Promise<Reply<Entry>> {
  const made = await game.rooms.create({
    kind: 'invite',
    settings,
    seats: [occupant(player, [peer.id]), bot && occupant(botPlayer(bot))],
  })
  if (!made.ok) return made
  return visit(game, peer, player, { code: made.room.code, role: 'player' }, () => null)
}

export function joinAndFollow(game: Game, peer: Peer, player: Player, code: string) {
  return visit(game, peer, player, { code, role: 'player' }, async () => {
    const joined = await game.rooms.act(code, { name: 'join', player, connection: peer.id })
    return joined.ok ? null : joined
  })
}

export async function watchAndFollow(game: Game, peer: Peer, player: Player, code: string) {
  const { followers, store, audiences, limits } = game
  if (!(await store.read(code))) return refuse('room_not_found')
  return visit(game, peer, player, { code, role: 'spectator' }, async () => {
    const current = followers.followingOf(peer.id)
    const isWatching = current?.code === code && current.role === 'spectator'
    if (isWatching || (await audiences.of(code)) < limits.spectatorsPerRoom) return null
    const message = `This room is at its limit of ${limits.spectatorsPerRoom} spectators. Try again later.`
    return refuse('server_full', { message })
  })
}

export async function leaveRoom({ followers, rooms }: Game, peer: Peer): Promise<Reply> {
  const current = followers.followingOf(peer.id)
  if (current?.role === 'player') {
    const left = await rooms.act(current.code, {
      name: 'depart',
      connection: peer.id,
      forGood: true,
    })
    if (!left.ok && left.error.code === 'unavailable') return left
  }
  followers.follow(peer, null)
  return { ok: true }
}

export async function moveOn({ followers, rooms }: Game, peer: Peer, next: Following | null) {
  const previous = followers.followingOf(peer.id)
  followers.follow(peer, next)
  if (previous?.role !== 'player' || (next?.code === previous.code && next.role === 'player'))
    return
  await rooms.depart(previous.code, peer.id)
}

async function visit(
  game: Game,
  peer: Peer,
  player: Player,
  following: Following,
  objection: () => Promise<Refusal | null> | null,
): Promise<Reply<Entry>> {
  try {
    await game.followers.listen(peer, following.code)
    return (await objection()) ?? (await enter(game, peer, player, following))
  } finally {
    game.followers.conclude(peer, following.code)
  }
}

async function enter(
  game: Game,
  peer: Peer,
  player: Player,
  following: Following,
): Promise<Reply<Entry>> {
  const { code, role } = following
  await moveOn(game, peer, following)
  const audience = await game.audiences.of(code)
  const history = await game.store.history(code, ENTRY_ROUNDS)
  if (!history) {
    game.followers.follow(peer, null)
    return refuse('room_not_found')
  }
  return {
    ok: true,
    room: viewOf(history.room, game.context.clock.now()),
    seat: role === 'player' ? seatOf(history.room, player.id) : null,
    rounds: history.rounds,
    audience,
  }
}
