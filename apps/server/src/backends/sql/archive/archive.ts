import { receiptOf, type EndedMatch, type FinishedMatch } from '@rpsls/room'
import { isRateable, otherSeat, SEATS, type Receipt } from '@rpsls/rules'
import type { Archive } from '../../../ports/archive.ts'
import { addResults } from './add-results.ts'
import { addAppearances } from './appearances.ts'
import { blameRecord } from './bad-record.ts'
import { SqlLadder } from './ladder.ts'
import { SqlModeration } from './moderation.ts'
import { SqlPartyGames } from './party-games.ts'
import { SqlPlayerRecords, type Exclusively } from './player-records.ts'
import { FIRST_RATING, ratingAfter } from './rating.ts'
import type { Database } from './tables.ts'

const RATED_PER_PAIR_A_DAY = 3

/** The same on SQLite and on PostgreSQL. */
export class SqlArchive implements Archive {
  readonly players: SqlPlayerRecords
  readonly partyGames: SqlPartyGames
  readonly ladder: SqlLadder
  readonly moderation: SqlModeration
  readonly #db: Database
  readonly #exclusively: Exclusively

  /** Where several processes write, `takeTurn` must keep their transactions from overlapping. */
  constructor(db: Database, takeTurn?: (transaction: Database) => Promise<void>) {
    this.#db = db
    this.#exclusively = (work) =>
      db.transaction().execute(async (transaction) => {
        await takeTurn?.(transaction)
        return work(transaction)
      })
    this.players = new SqlPlayerRecords(db, this.#exclusively)
    this.partyGames = new SqlPartyGames(db, this.#exclusively)
    this.ladder = new SqlLadder(db)
    this.moderation = new SqlModeration(db)
  }

  async record(matches: EndedMatch[]): Promise<void> {
    const recording = this.#exclusively(async (db) => {
      await addResults(db, matches)
      for (const match of matches) {
        if (match.game)
          await addAppearances(
            db,
            match.id,
            match.players.map(({ id }) => id),
          )
        const receipt = receiptOf(match, await isRated(db, match))
        if ((await insert(db, receipt)) && receipt.rated) await moveRatings(db, receipt)
      }
    })
    await recording.catch(blameRecord)
  }

  async find(matchId: string): Promise<string | null> {
    const query = this.#db.selectFrom('matches').select('receipt').where('id', '=', matchId)
    const row = await query.executeTakeFirst()
    return row?.receipt ?? null
  }

  removeReceipts(againstBot: boolean, endedBefore: number, limit: number): Promise<number> {
    const old = this.#db
      .selectFrom('matches')
      .select('id')
      .where('against_bot', '=', againstBot ? 1 : 0)
      .where('ended_at', '<', endedBefore)
      .orderBy('ended_at')
      .orderBy('id')
      .limit(limit)
    return this.#exclusively(async (db) => {
      await db.deleteFrom('results').where('match_id', 'in', old).execute()
      await db.deleteFrom('appearances').where('record_id', 'in', old).execute()
      const removal = await db.deleteFrom('matches').where('id', 'in', old).executeTakeFirst()
      return Number(removal.numDeletedRows)
    })
  }

  async removePairCounts(before: number): Promise<void> {
    const day = dayOf(new Date(before).toISOString())
    await this.#db.deleteFrom('rated_pairs').where('day', '<', day).execute()
  }
}

async function isRated(db: Database, match: FinishedMatch): Promise<boolean> {
  if (!isRateable(match)) return false
  const { day, pair } = pairKey(match)
  const today = await db
    .selectFrom('rated_pairs')
    .select('matches')
    .where('day', '=', day)
    .where('pair', '=', pair)
    .executeTakeFirst()
  return (today?.matches ?? 0) < RATED_PER_PAIR_A_DAY
}

async function insert(db: Database, receipt: Receipt): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('matches')
    .values({
      id: receipt.id,
      ended_at: Date.parse(receipt.endedAt),
      against_bot: receipt.players.some(({ bot }) => bot !== null) ? 1 : 0,
      player_0: receipt.players[0].id,
      player_1: receipt.players[1].id,
      receipt: JSON.stringify(receipt),
    })
    .onConflict((conflict) => conflict.column('id').doNothing())
    .executeTakeFirst()
  return numInsertedOrUpdatedRows === 1n
}

/** Each match is a rating period of its own, so the ladder moves as soon as it ends. */
async function moveRatings(db: Database, receipt: Receipt): Promise<void> {
  const { players, result, settings } = receipt
  const rows = await db
    .selectFrom('ratings')
    .selectAll()
    .where('variant', '=', settings.variant)
    .where('player_id', 'in', [players[0].id, players[1].id])
    .execute()
  const before = (id: string) =>
    rows.find((row) => row.player_id === id) ?? { ...FIRST_RATING, matches: 0, program: 0 }

  for (const seat of SEATS) {
    const { id } = players[seat]
    // They may have saved another name since the match ended.
    const saved = await db.selectFrom('players').select('name').where('id', '=', id).execute()
    const { name } = saved[0] ?? players[seat]
    const score = result.winner === null ? 0.5 : Number(result.winner === seat)
    const game = { opponent: before(players[otherSeat(seat)].id), score }
    const was = before(id)
    // One rated match as a program is enough, or it could carry its rating over to the people's table.
    const program = players[seat].program ? 1 : was.program
    const after = { ...ratingAfter(was, [game]), name, matches: was.matches + 1, program }
    await db
      .updateTable('results')
      .set({ rating_change: Math.round(after.rating) - Math.round(was.rating) })
      .where('match_id', '=', receipt.id)
      .where('player_id', '=', id)
      .execute()
    await db
      .insertInto('ratings')
      .values({ variant: settings.variant, player_id: id, ...after })
      .onConflict((conflict) => conflict.columns(['variant', 'player_id']).doUpdateSet(after))
      .execute()
  }
  await db
    .insertInto('rated_pairs')
    .values({ ...pairKey(receipt), matches: 1 })
    .onConflict((conflict) =>
      conflict
        .columns(['day', 'pair'])
        .doUpdateSet((row) => ({ matches: row('rated_pairs.matches', '+', 1) })),
    )
    .execute()
}

function pairKey({ players, endedAt }: FinishedMatch): { day: string; pair: string } {
  return {
    day: dayOf(endedAt),
    pair: players
      .map(({ id }) => id)
      .sort()
      .join(':'),
  }
}

function dayOf(isoTime: string): string {
  return isoTime.slice(0, 'yyyy-mm-dd'.length)
}
