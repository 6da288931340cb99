import { playerName, refuse, type Command, type Refusal, type Reply } from '@rpsls/protocol'
import { seatOf } from '@rpsls/room'
import type { Player } from '@rpsls/rules'
import type { Game } from '../game.ts'
import type { Waiter } from '../lobby/matchmaker.ts'
import type { Peer } from './peer.ts'
import { createAndFollow, joinAndFollow, leaveRoom, moveOn, watchAndFollow } from './visit.ts'

type Answer = Reply<Record<string, unknown>> | Promise<Reply>

/** A connected player, and what each of their commands does. */
export class Caller {
  readonly #game: Game
  readonly #peer: Peer
  readonly #tellMatched: Waiter['tell']
  #player: Player

  constructor(game: Game, peer: Peer, player: Player, tellMatched: Waiter['tell']) {
    this.#game = game
    this.#peer = peer
    this.#player = player
    this.#tellMatched = tellMatched
    game.online.add(player.id)
  }

  // Not async: each async frame that a move passes through stays in memory until it is stored.
  ask(command: Command): Answer {
    const { payload } = command
    const followed = this.#game.followers.followingOf(this.#peer.id)?.code
    const isGuess = 'code' in payload && payload.code !== followed
    return isGuess ? this.#guess(payload.code, command) : this.#obey(command)
  }

  async hangUp(): Promise<void> {
    const { online, lobby, matchmaker } = this.#game
    online.remove(this.#player.id)
    lobby.leave(this.#peer)
    await Promise.all([matchmaker.disconnect(this.#peer), moveOn(this.#game, this.#peer, null)])
  }

  async #guess(code: string, command: Command): Promise<Reply> {
    const reply = (await this.#guessLimit(code)) ?? (await this.#obey(command))
    if (!reply.ok && reply.error.code === 'room_not_found') {
      await this.#game.meters.wrongCodes.take(this.#peer.address)
    }
    return reply
  }

  /** Past the limit every code is refused, or guessing would go on. Those in the room are let be. */
  async #guessLimit(code: string): Promise<Refusal | null> {
    const { meters, store } = this.#game
    const refusal = await meters.wrongCodes.peek(this.#peer.address)
    const room = refusal && (await store.read(code))
    return room && seatOf(room, this.#player.id) !== null ? null : refusal
  }

  #obey(command: Command): Answer {
    const [game, peer, player] = [this.#game, this.#peer, this.#player]
    const { matchmaker, lobby, rooms } = game
    switch (command.name) {
      case 'room:create':
        return this.#create(command)
      case 'room:join':
        return joinAndFollow(game, peer, player, command.payload.code)
      case 'room:watch':
        return watchAndFollow(game, peer, player, command.payload.code)
      case 'room:leave':
        return leaveRoom(game, peer)
      case 'queue:join':
        return this.#queue(command)
      case 'queue:leave':
        return matchmaker.leave(peer).then(() => ({ ok: true }))
      case 'move:commit':
      case 'move:reveal':
      case 'match:resign':
      case 'match:rematch':
        return rooms.act(command.payload.code, { name: 'play', playerId: player.id, command })
      case 'player:rename':
        return this.#rename({ ...player, name: playerName(player.id, command.payload.name) })
      case 'lobby:watch':
        return lobby.watch(peer).then(() => ({ ok: true }))
      case 'lobby:leave':
        lobby.leave(peer)
        return { ok: true }
      case 'server:ping':
        return { ok: true, now: game.context.clock.now() }
    }
  }

  async #create({ payload }: Command<'room:create'>): Promise<Reply> {
    const overLimit = await this.#game.meters.newRooms.take(this.#peer.address)
    return overLimit ?? createAndFollow(this.#game, this.#peer, this.#player, payload)
  }

  async #queue({ payload }: Command<'queue:join'>): Promise<Reply> {
    const { store, meters, matchmaker } = this.#game
    if (!store.isHealthy) return refuse('unavailable')
    const overLimit = await meters.newRooms.take(this.#peer.address)
    const waiter = { peer: this.#peer, player: this.#player, tell: this.#tellMatched }
    return overLimit ?? { ok: true, ...(await matchmaker.join(waiter, payload)) }
  }

  async #rename(player: Player): Promise<Reply<{ player: Player }>> {
    const { followers, rooms, matchmaker } = this.#game
    const following = followers.followingOf(this.#peer.id)
    const renamed = following && (await rooms.act(following.code, { name: 'rename', player }))
    if (renamed?.ok === false && renamed.error.code === 'unavailable') return renamed
    await matchmaker.rename(player)
    this.#player = player
    return { ok: true, player }
  }
}
