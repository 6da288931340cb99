import { sightingOf, type Texts } from '../../backends/sql/archive/record-text.ts'
import type { Database } from '../../backends/sql/archive/tables.ts'
import { textsIn, type Text } from '../../features/moderation/sighting.ts'

const ROWS_AT_ONCE = 200

/** Every name and stake in the archive. SQLite can't fold the case of most letters, so we read them all. */
export async function* archivedTexts(db: Database): AsyncGenerator<Text> {
  const receipts = (after: string) =>
    db.selectFrom('matches').select(['id', 'receipt as json']).where('id', '>', after).orderBy('id')
  const games = (after: string) =>
    db
      .selectFrom('party_games')
      .select(['id', 'record as json'])
      .where('id', '>', after)
      .orderBy('id')
  for (const records of [rowsOf(receipts), rowsOf(games)]) {
    for await (const { json } of records) yield* textsIn(sightingOf(JSON.parse(json) as Texts))
  }
  const saved = (after: string) =>
    db.selectFrom('players').select(['id', 'name']).where('id', '>', after).orderBy('id')
  // With --keep-days, a name may be left on the leaderboard alone.
  const rated = await db.selectFrom('ratings').select(['player_id as id', 'name']).execute()
  for (const rows of [rowsOf(saved), rated]) {
    for await (const { id, name } of rows)
      yield { about: 'name', text: name, playerId: id, path: '' }
  }
}

async function* rowsOf<Row extends { id: string }>(
  query: (after: string) => { limit(rows: number): { execute(): Promise<Row[]> } },
): AsyncGenerator<Row> {
  for (let after: string | undefined = ''; after !== undefined;) {
    const rows: Row[] = await query(after).limit(ROWS_AT_ONCE).execute()
    yield* rows
    after = rows.at(-1)?.id
  }
}
