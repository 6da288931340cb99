import type { Database } from './tables.ts'

/** Notes whose text is in a party's record or in one of its matches, since `results` has neither. */
export async function addAppearances(
  db: Database,
  recordId: string,
  playerIds: string[],
): Promise<void> {
  if (playerIds.length === 0) return
  await db
    .insertInto('appearances')
    .values([...new Set(playerIds)].map((player_id) => ({ record_id: recordId, player_id })))
    .onConflict((conflict) => conflict.doNothing())
    .execute()
}
