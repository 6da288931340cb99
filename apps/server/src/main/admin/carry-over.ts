import type { FinishedMatch } from '@rpsls/room'
import { unarchivedIn } from '../../backends/embedded/migrations.ts'
import type { Postgres } from '../../backends/sql/postgres.ts'
import type { Sqlite } from '../../backends/sql/sqlite.ts'
import type { Tables } from '../../backends/sql/tables.ts'

const ROWS_AT_ONCE = 200

export interface CarriedOver {
  receipts: number
  newReceipts: number
  ratings: number
}

/**
 * Copies an embedded server's archive to PostgreSQL. It can be run again, after a failure or to
 * catch up: of two ratings of one player, the one that rests on more matches stays.
 */
export async function carryOver(sqlite: Sqlite, { db, archive }: Postgres): Promise<CarriedOver> {
  const counts = { receipts: 0, newReceipts: 0, ratings: 0 }
  // One snapshot, since the server may still be running.
  sqlite.exec('begin')

  for (const rows of pagesOf(sqlite, 'matches')) {
    const insert = db
      .insertInto('matches')
      .values(rows)
      .onConflict((conflict) => conflict.doNothing())
    counts.newReceipts += Number((await insert.executeTakeFirst()).numInsertedOrUpdatedRows)
    counts.receipts += rows.length
  }
  for (const rows of pagesOf(sqlite, 'ratings')) {
    await db
      .insertInto('ratings')
      .values(rows)
      .onConflict((conflict) =>
        conflict
          .columns(['variant', 'player_id'])
          .doUpdateSet((row) => ({
            name: row.ref('excluded.name'),
            rating: row.ref('excluded.rating'),
            deviation: row.ref('excluded.deviation'),
            volatility: row.ref('excluded.volatility'),
            matches: row.ref('excluded.matches'),
          }))
          .whereRef('excluded.matches', '>', 'ratings.matches'),
      )
      .execute()
    counts.ratings += rows.length
  }
  for (const rows of pagesOf(sqlite, 'rated_pairs')) {
    await db
      .insertInto('rated_pairs')
      .values(rows)
      .onConflict((conflict) => conflict.doNothing())
      .execute()
  }

  // Last, since recording these moves the ratings above.
  const { table, column, where } = unarchivedIn(sqlite)
  const unarchived = `select ${column} from ${table} where ${where} order by position`
  for (const match of sqlite.allJson<FinishedMatch>(unarchived)) {
    counts.receipts += 1
    if (await archive.find(match.id)) continue
    await archive.record([match])
    counts.newReceipts += 1
  }
  return counts
}

function* pagesOf<Name extends keyof Tables>(
  sqlite: Sqlite,
  table: Name,
): Generator<Tables[Name][]> {
  const sql = `select rowid as position, * from ${table} where rowid > ? order by rowid limit ?`
  for (let after = 0; ;) {
    const rows = sqlite.all<{ position: number }>(sql, [after, ROWS_AT_ONCE])
    if (rows.length === 0) return
    yield rows.map(({ position, ...row }) => {
      after = position
      return row as Tables[Name]
    })
  }
}
