import type { PartyRecord } from '@rpsls/rules'
import type { PartyGameRecords } from '../../../ports/archive.ts'
import { blameRecord } from './bad-record.ts'
import type { Exclusively } from './player-records.ts'
import type { Database } from './tables.ts'

export class SqlPartyGames implements PartyGameRecords {
  readonly #db: Database
  readonly #exclusively: Exclusively

  constructor(db: Database, exclusively: Exclusively) {
    this.#db = db
    this.#exclusively = exclusively
  }

  async record(games: PartyRecord[]): Promise<void> {
    const rows = games.map((game) => ({
      id: game.id,
      ended_at: Date.parse(game.endedAt),
      record: JSON.stringify(game),
    }))
    await this.#exclusively((db) =>
      db
        .insertInto('party_games')
        .values(rows)
        .onConflict((conflict) => conflict.doNothing())
        .execute(),
    ).catch(blameRecord)
  }

  async find(gameId: string): Promise<string | null> {
    const query = this.#db.selectFrom('party_games').select('record').where('id', '=', gameId)
    return (await query.executeTakeFirst())?.record ?? null
  }

  async remove(endedBefore: number, limit: number): Promise<number> {
    const old = this.#db.selectFrom('party_games').select('id').where('ended_at', '<', endedBefore)
    const removal = this.#db.deleteFrom('party_games').where('id', 'in', old.limit(limit))
    return Number((await removal.executeTakeFirst()).numDeletedRows)
  }
}
