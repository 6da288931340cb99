import { playerName } from '@rpsls/protocol'
import { bySeat, type Receipt } from '@rpsls/rules'
import type { Kysely } from 'kysely'
import { visitDataFolder } from '../../backends/embedded/data-folder.ts'
import { unarchivedIn } from '../../backends/embedded/migrations.ts'
import type { Tables } from '../../backends/sql/archive/tables.ts'

export interface Forgotten {
  receipts: number
  ratings: number
}

/** Puts the name that the player would have had by default in place of their own. */
export async function forget(db: Kysely<Tables>, playerId: string): Promise<Forgotten> {
  const played = await db
    .selectFrom('matches')
    .select('id')
    .where((row) => row('player_0', '=', playerId).or('player_1', '=', playerId))
    .execute()
  // One at a time, so that a running server never waits long for the database.
  for (const { id } of played) {
    const row = await db
      .selectFrom('matches')
      .select('receipt')
      .where('id', '=', id)
      .executeTakeFirst()
    if (!row) continue
    const receipt = withoutName(row.receipt, playerId)
    await db.updateTable('matches').set({ receipt }).where('id', '=', id).execute()
  }
  const name = playerName(playerId)
  await db.updateTable('players').set({ name }).where('id', '=', playerId).execute()
  const ratings = await db
    .updateTable('ratings')
    .set({ name })
    .where('player_id', '=', playerId)
    .executeTakeFirst()
  return { receipts: played.length, ratings: Number(ratings.numUpdatedRows) }
}

export async function forgetInFolder(folder: string, playerId: string): Promise<Forgotten> {
  const sqlite = visitDataFolder(folder, 'write')
  try {
    sqlite.exec('pragma secure_delete = on')
    // A server that was stopped just as a match ended has yet to archive it.
    const { table, column, where } = unarchivedIn(sqlite)
    const waiting = sqlite.all<{ json: string }>(
      `select ${column} as json from ${table} where ${where} and instr(${column}, ?)`,
      [`"id":"${playerId}","name"`],
    )
    for (const { json } of waiting) {
      const sql = `update ${table} set ${column} = ? where ${column} = ?`
      sqlite.run(sql, [withoutName(json, playerId), json])
    }
    const { receipts, ratings } = await forget(sqlite.queryBuilder(), playerId)
    return { receipts: receipts + waiting.length, ratings }
  } finally {
    sqlite.close()
  }
}

function withoutName(json: string, playerId: string): string {
  const match = JSON.parse(json) as Pick<Receipt, 'players'>
  const players = bySeat((seat) => {
    const player = match.players[seat]
    return player.id === playerId ? { ...player, name: playerName(playerId, undefined) } : player
  })
  return JSON.stringify({ ...match, players })
}
