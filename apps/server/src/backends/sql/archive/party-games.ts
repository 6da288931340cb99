import type { PartyRecord } from '@rpsls/rules'
import type { PartyGameRecords } from '../../../ports/archive.ts'
import { addAppearances } from './appearances.ts'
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
    await this.#exclusively(async (db) => {
      await db
        .insertInto('party_games')
        .values(rows)
        .onConflict((conflict) => conflict.doNothing())
        .execute()
      for (const { id, host, players } of games) {
        await addAppearances(db, id, players.map((player) => player.id).concat(host ?? []))
      }
    }).catch(blameRecord)
  }

  async find(gameId: string): Promise<string | null> {
    const query = this.#db.selectFrom('party_games').select('record').where('id', '=', gameId)
    return (await query.executeTakeFirst())?.record ?? null
  }

  remove(endedBefore: number, limit: number): Promise<number> {
    const old = this.#db
      .selectFrom('party_games')
      .select('id')
      .where('ended_at', '<', endedBefore)
      .orderBy('ended_at')
      .orderBy('id')
      .limit(limit)
    return this.#exclusively(async (db) => {
      await db.deleteFrom('appearances').where('record_id', 'in', old).execute()
      const removal = db.deleteFrom('party_games').where('id', 'in', old)
      return Number((await removal.executeTakeFirst()).numDeletedRows)
    })
  }
}
