import { SqlModeration } from '../../backends/sql/archive/moderation.ts'
import type { Database } from '../../backends/sql/archive/tables.ts'
import { strikes } from '../../features/moderation/censor.ts'
import { holding, isFinished, textsIn, type Text } from '../../features/moderation/sighting.ts'
import { BAN, type Order, type Sighting } from '../../ports/moderation.ts'
import { askServer } from './orders.ts'
import { archivedTexts } from './search.ts'

/** A name or a stake, with how often it was found or reported. */
export type Tally = Text & { count: number }

/** What the operator's commands do. They change the archive themselves, and ask a server for the rest. */
export class Operator {
  /** Set once an order has gone unanswered. */
  isServerAway = false
  readonly #db: Database
  readonly #records: SqlModeration

  constructor(db: Database) {
    this.#db = db
    this.#records = new SqlModeration(db)
  }

  /** The most reported first, each with the place of its latest report. */
  async reports(): Promise<Tally[]> {
    const query = this.#db
      .selectFrom('reports')
      .select(['player_id as playerId', 'about', 'text', 'path'])
    return tallied(await query.orderBy('reported_at', 'desc').execute())
  }

  async dismissReports(playerId?: string): Promise<number> {
    const all = this.#db.deleteFrom('reports')
    const chosen = playerId ? all.where('player_id', '=', playerId) : all
    return Number((await chosen.executeTakeFirst()).numDeletedRows)
  }

  async search(sought: string): Promise<Tally[]> {
    const isHit = holding(sought)
    const found = (await this.#ask({ name: 'search', text: sought })).flatMap(textsIn).filter(isHit)
    for await (const text of archivedTexts(this.#db)) if (isHit(text)) found.push(text)
    return tallied(found)
  }

  async look(place: string): Promise<Sighting | undefined> {
    const archived = isFinished(place) ? await this.#records.find(place) : null
    return archived ?? (await this.#ask({ name: 'look', place }))[0]
  }

  /** Says how the place stood before. */
  async redact(place: string): Promise<Sighting | undefined> {
    const before = await this.look(place)
    if (!before) return undefined
    if (isFinished(place)) await this.#records.redact(place)
    await this.#ask({ name: 'redact', place })
    await this.#db
      .deleteFrom('reports')
      .where('path', '=', before.path)
      .where('about', '=', 'stake')
      .execute()
    return before
  }

  async forget(playerId: string) {
    const { receipts, ratings, names } = await this.#records.forget(playerId)
    await this.#records.impose(strikes(playerId, names), Date.now())
    const live = await this.#ask({ name: 'forget', playerId })
    await this.dismissReports(playerId)
    return { receipts, ratings, isKnown: receipts + names.length + live.length > 0 }
  }

  /** False if the server has never heard of the player. */
  async ban(playerId: string): Promise<boolean> {
    await this.#records.impose([{ playerId, mark: BAN }], Date.now())
    const live = await this.#ask({ name: 'screen', playerId })
    await this.dismissReports(playerId)
    const played = this.#db
      .selectFrom('results')
      .select('match_id')
      .where('player_id', '=', playerId)
    const traces = [
      live[0],
      await this.#records.nameOf(playerId),
      await played.limit(1).executeTakeFirst(),
    ]
    return traces.some(Boolean)
  }

  /** It also lets forgotten names be used again. False if there was nothing to lift. */
  async unban(playerId: string): Promise<boolean> {
    const lifting = this.#db.deleteFrom('sanctions').where('player_id', '=', playerId)
    if ((await lifting.executeTakeFirst()).numDeletedRows === 0n) return false
    await this.#ask({ name: 'screen', playerId })
    return true
  }

  async bans(): Promise<{ playerId: string; name: string | null; since: Date }[]> {
    const rows = await this.#db
      .selectFrom('sanctions')
      .leftJoin('players', 'players.id', 'player_id')
      .select(['player_id as playerId', 'name', 'imposed_at'])
      .where('mark', '=', BAN)
      .orderBy('imposed_at', 'desc')
      .execute()
    return rows.map(({ imposed_at, ...row }) => ({ ...row, since: new Date(Number(imposed_at)) }))
  }

  async #ask(order: Order): Promise<Sighting[]> {
    const live = await askServer(this.#db, order)
    this.isServerAway ||= live === null
    return live ?? []
  }
}

function tallied(texts: Text[]): Tally[] {
  const tallies = new Map<string, Tally>()
  for (const text of texts) {
    const key = `${text.playerId} ${text.about} ${text.text}`
    const known = tallies.get(key)
    tallies.set(key, { ...text, path: known?.path || text.path, count: (known?.count ?? 0) + 1 })
  }
  return [...tallies.values()].sort((a, b) => b.count - a.count)
}
