import {
  playerName,
  refuse,
  type CloseReason,
  type Games,
  type OpenGame,
  type PastMatch,
  type Reply,
  type ReplyTo,
} from '@rpsls/protocol'
import { openGameOf, playersOf, type Room, type RoomAction } from '@rpsls/room'
import type { Player, Round } from '@rpsls/rules'
import { UNAVAILABLE, type Runner } from '../../engine/runner.ts'
import type { PlayerRecords } from '../../ports/archive.ts'
import type { Backend } from '../../ports/backend.ts'
import type { Context } from '../../ports/context.ts'
import type { Archivist } from '../archive/archivist.ts'
import { Impatient } from '../archive/impatient.ts'
import type { Caller } from '../caller.ts'
import type { ServerCensor } from '../moderation/censor.ts'

type RoomRunner = Runner<Room, RoomAction, Round, CloseReason>

interface Parties {
  gamesOf(playerId: string): Promise<OpenGame[]>
  rename(player: Player): Promise<Reply>
}

const GAMES_LISTED = 200
const PAST_LISTED = 50

/** What the server knows of a player beyond one connection: their name, games and rivals. */
export class Players {
  readonly #rooms: RoomRunner
  readonly #parties: Parties
  readonly #archivist: Archivist
  readonly #censor: ServerCensor
  readonly #backend: Backend
  readonly #impatient: Impatient

  constructor(
    rooms: RoomRunner,
    parties: Parties,
    archivist: Archivist,
    censor: ServerCensor,
    backend: Backend,
    { clock }: Context,
  ) {
    this.#rooms = rooms
    this.#parties = parties
    this.#archivist = archivist
    this.#censor = censor
    this.#backend = backend
    this.#impatient = new Impatient(clock)
  }

  async withSavedName(player: Player): Promise<Player> {
    const name = await this.#impatient.ask(() => this.#backend.archive.players.nameOf(player.id))
    return name ? { ...player, name } : player
  }

  /** Comes before taking a seat, since another tab or device may have saved a name meanwhile. */
  async refreshName(caller: Caller): Promise<void> {
    if (caller.keepName) caller.player = await this.withSavedName(caller.player)
  }

  async rename(caller: Caller, typed: string): Promise<ReplyTo<'player:rename'>> {
    const { archive, heartbeat } = this.#backend
    const player = { ...caller.player, name: playerName(caller.player.id, typed) }
    const save = () => archive.players.saveName(player, heartbeat.now()).then(() => true)
    // Whoever brings their name to each handshake loses nothing if it is not saved.
    if (!(await this.#impatient.ask(save)) && caller.keepName) return UNAVAILABLE
    const codes = (await this.#roomsOf(player.id)).map(({ code }) => code)
    const replies = [...new Set(codes.concat(caller.room?.code ?? []))].map((code) =>
      this.#rooms.act(code, { name: 'rename', player }),
    )
    replies.push(this.#parties.rename(player))
    if ((await Promise.all(replies)).includes(UNAVAILABLE)) return UNAVAILABLE
    return { ok: true, player: (caller.player = player), ...this.#censor.noticeFor(player) }
  }

  /** The rooms are read first, so a match that ends meanwhile is in one list or both. */
  async games(playerId: string): Promise<Reply<Games>> {
    const rooms = await this.#roomsOf(playerId)
    const now = this.#backend.heartbeat.now()
    const parties = await this.#parties.gamesOf(playerId)
    const games = [...rooms.map((room) => openGameOf(room, playerId, now)), ...parties].sort(
      byUrgency,
    )
    const past = await this.#fromArchive((records) =>
      Promise.all([
        records.matchesOf(playerId, PAST_LISTED),
        records.rivalsOf(playerId, PAST_LISTED),
      ]),
    )
    if (!past) return { ok: true, games, recent: [], rivals: [], partial: true }
    const [matches, rivals] = past
    const friends = new Set(rivals.map(({ player }) => player.id))
    const recent = matches.map((match) =>
      friends.has(match.opponent.id) ? match : this.#screened(match),
    )
    return { ok: true, games, recent, rivals }
  }

  async matchesAgainst(playerId: string, rivalId: string): Promise<Reply<{ recent: PastMatch[] }>> {
    const recent = await this.#fromArchive(async (records) => {
      const matches = await records.matchesOf(playerId, PAST_LISTED, rivalId)
      const isFriend = await records.hasRival(playerId, rivalId)
      return isFriend ? matches : matches.map((match) => this.#screened(match))
    })
    return recent ? { ok: true, recent } : UNAVAILABLE
  }

  /** Only someone who has the host as a rival can be challenged without a link. */
  async rivalToChallenge(hostId: string, rivalId: string): Promise<Reply<{ player: Player }>> {
    const isRival = await this.#fromArchive((records) => records.hasRival(rivalId, hostId))
    if (isRival === undefined) return UNAVAILABLE
    const player = { id: rivalId, name: playerName(rivalId), bot: null }
    if (isRival) return { ok: true, player: await this.withSavedName(player) }
    const message =
      'You can play against them only by sending them a link, since they are not your rival.'
    return refuse('bad_request', { field: 'against', detail: 'not_rival', message })
  }

  /** It also declines their challenges. */
  async dropRival(playerId: string, rivalId: string): Promise<Reply> {
    const isDropped = await this.#fromArchive((records) =>
      records.dropRival(playerId, rivalId).then(() => true),
    )
    if (!isDropped) return UNAVAILABLE
    const challenges = (await this.#roomsOf(playerId)).filter(
      ({ seats }) => seats[0]?.player.id === rivalId,
    )
    const replies = challenges.map(({ code }) =>
      this.#rooms.act(code, { name: 'decline', playerId }),
    )
    return (await Promise.all(replies)).includes(UNAVAILABLE) ? UNAVAILABLE : { ok: true }
  }

  /** An opponent is listed under the name that they have now, which a stranger may not be shown. */
  #screened(match: PastMatch): PastMatch {
    return { ...match, opponent: this.#censor.screen(match.opponent) }
  }

  async #roomsOf(playerId: string): Promise<Room[]> {
    const rooms = this.#rooms
    const keys = await this.#backend.store.range(rooms.keyOf(`of:${playerId}`), 0, GAMES_LISTED)
    const found = await Promise.all(keys.map(({ key }) => rooms.read(rooms.idOf(key))))
    return found.flatMap((room) =>
      room && playersOf(room.state).includes(playerId) ? room.state : [],
    )
  }

  #fromArchive<Answer>(question: (records: PlayerRecords) => Promise<Answer>) {
    return this.#impatient.ask(async () => {
      await this.#archivist.catchUp()
      return question(this.#backend.archive.players)
    })
  }
}

function byUrgency(a: OpenGame, b: OpenGame): number {
  const leftMs = (game: OpenGame) => game.leftMs ?? Number.MAX_SAFE_INTEGER
  return Number(b.yourTurn) - Number(a.yourTurn) || leftMs(a) - leftMs(b)
}
