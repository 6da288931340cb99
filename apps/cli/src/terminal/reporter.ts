import type { Client, ClientStorage } from '@rpsls/client'
import { keyPrefix, memoryStorage } from '@rpsls/client'
import {
  alsoHiding,
  reportableIn,
  withoutHidden,
  type Hidden,
  type Reply,
  type Reportable,
} from '@rpsls/protocol'

/** Reports a stranger's name or stake, and keeps it off this user's screen from then on. */
export class Reporter {
  readonly #client: Client
  readonly #storage: ClientStorage
  readonly #key: string
  #hidden: Hidden

  constructor(client: Client, server: string, storage = memoryStorage()) {
    this.#client = client
    this.#storage = storage
    this.#key = `${keyPrefix(server)}reported`
    // A line each, as `player <id>` or `stake <text>`.
    const lines = storage.get(this.#key)?.split(/\r?\n/) ?? []
    const of = (kind: string) =>
      lines.flatMap((line) => (line.startsWith(`${kind} `) ? line.slice(kind.length + 1) : []))
    this.#hidden = { players: of('player'), stakes: of('stake') }
  }

  shown<Data>(data: Data): Data {
    return withoutHidden(data, this.#hidden)
  }

  /** In the room that the client follows. */
  choices(): Reportable[] {
    const { table } = this.shown(this.#client.state)
    if (!table) return []
    const { seats: players, settings, code: place } = table.room
    const stake = table.seat === 0 ? '' : settings.stake
    return reportableIn([{ players, stake, place }], this.#client.playerId)
  }

  report(choice: Reportable): Promise<Reply> {
    const { players, stakes } = (this.#hidden = alsoHiding(this.#hidden, choice))
    const lines = [...players.map((id) => `player ${id}`), ...stakes.map((text) => `stake ${text}`)]
    this.#storage.set(this.#key, lines.join('\n'))
    const { playerId, place = '' } = choice
    return playerId ? this.#client.reportName(playerId, place) : this.#client.reportStake(place)
  }
}
