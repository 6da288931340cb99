import { playerName, readReceipt, type PastMatch, type Rival } from '@rpsls/protocol'
import { botPlayer, type EndedMatch } from '@rpsls/room'
import { BOT_LEVELS, VARIANTS, type Player } from '@rpsls/rules'
import type { PlayerRecords } from '../../../ports/archive.ts'
import { addResults } from './add-results.ts'
import type { Database } from './tables.ts'

/** Runs work in a transaction that overlaps no other recording. */
export type Exclusively = <Result>(work: (db: Database) => Promise<Result>) => Promise<Result>

const BOTS = BOT_LEVELS.map(botPlayer)

export class SqlPlayerRecords implements PlayerRecords {
  readonly #db: Database
  readonly #exclusively: Exclusively

  constructor(db: Database, exclusively: Exclusively) {
    this.#db = db
    this.#exclusively = exclusively
  }

  async nameOf(playerId: string): Promise<string | null> {
    const query = this.#db.selectFrom('players').select('name').where('id', '=', playerId)
    return (await query.executeTakeFirst())?.name ?? null
  }

  saveName({ id, name }: Player, now: number): Promise<void> {
    return this.#exclusively(async (db) => {
      await db
        .insertInto('players')
        .values({ id, name, named_at: now })
        .onConflict((conflict) => conflict.column('id').doUpdateSet({ name, named_at: now }))
        .execute()
      await db
        .updateTable('ratings')
        .set({ name })
        .where('variant', 'in', VARIANTS)
        .where('player_id', '=', id)
        .execute()
    })
  }

  async matchesOf(playerId: string, limit: number, opponentId?: string): Promise<PastMatch[]> {
    const rows = await this.#db
      .selectFrom('results')
      .leftJoin('players', 'players.id', 'opponent_id')
      .select([
        'match_id',
        'opponent_id',
        'name',
        'stake',
        'own_score',
        'other_score',
        'won',
        'ended_at',
      ])
      .where('player_id', '=', playerId)
      .$if(opponentId !== undefined, (query) => query.where('opponent_id', '=', opponentId ?? ''))
      .orderBy('ended_at', 'desc')
      .limit(limit)
      .execute()
    return rows.map((row) => ({
      id: row.match_id,
      opponent: playerOf(row.opponent_id, row.name),
      stake: row.stake,
      score: [row.own_score, row.other_score],
      won: row.won === null ? null : row.won === 1,
      endedAt: isoTime(row.ended_at),
    }))
  }

  async rivalsOf(playerId: string, limit: number): Promise<Rival[]> {
    const rows = await this.#db
      .selectFrom('rivals')
      .leftJoin('players', 'players.id', 'rival_id')
      .select(['rival_id', 'name', 'wins', 'losses', 'draws', 'played_at'])
      .where('player_id', '=', playerId)
      .where('dropped', '=', 0)
      .orderBy('played_at', 'desc')
      .limit(limit)
      .execute()
    return rows.map(({ rival_id, name, played_at, ...score }) => ({
      player: playerOf(rival_id, name),
      ...score,
      lastPlayedAt: isoTime(played_at),
    }))
  }

  async hasRival(playerId: string, rivalId: string): Promise<boolean> {
    const row = await this.#db
      .selectFrom('rivals')
      .select('dropped')
      .where('player_id', '=', playerId)
      .where('rival_id', '=', rivalId)
      .executeTakeFirst()
    return row?.dropped === 0
  }

  async dropRival(playerId: string, rivalId: string): Promise<void> {
    await this.#db
      .updateTable('rivals')
      .set({ dropped: 1 })
      .where('player_id', '=', playerId)
      .where('rival_id', '=', rivalId)
      .execute()
  }

  async removeUnused(before: number, limit: number): Promise<number> {
    const db = this.#db
    const oldNames = db
      .selectFrom('players')
      .select('id')
      .where('named_at', '<', before)
      .limit(limit)
    const oldRivals = db
      .selectFrom('rivals')
      .select(['player_id', 'rival_id'])
      .where('played_at', '<', before)
      .limit(limit)
      .$asTuple('player_id', 'rival_id')
    const names = await db.deleteFrom('players').where('id', 'in', oldNames).executeTakeFirst()
    const rivals = await db
      .deleteFrom('rivals')
      .where((row) => row(row.refTuple('player_id', 'rival_id'), 'in', oldRivals))
      .executeTakeFirst()
    return Number(names.numDeletedRows + rivals.numDeletedRows)
  }

  catchUp(limit: number): Promise<boolean> {
    return this.#exclusively(async (db) => {
      const place = await db.selectFrom('catching_up').select('after_id').executeTakeFirst()
      if (!place) return false
      const rows = await db
        .selectFrom('matches')
        .select(['id', 'receipt'])
        .where('id', '>', place.after_id)
        .orderBy('id')
        .limit(limit)
        .execute()
      await addResults(
        db,
        rows.flatMap(({ receipt }) => readable(receipt)),
      )
      const last = rows.at(-1)
      if (last) await db.updateTable('catching_up').set({ after_id: last.id }).execute()
      else await db.deleteFrom('catching_up').execute()
      return last !== undefined
    })
  }
}

/** A damaged receipt must not hold up those behind it. */
function readable(json: string): EndedMatch[] {
  try {
    const reading = readReceipt(JSON.parse(json))
    return reading.kind === 'receipt' ? [reading.receipt] : []
  } catch {
    return []
  }
}

function playerOf(id: string, name: string | null): Player {
  return BOTS.find((bot) => bot.id === id) ?? { id, name: name ?? playerName(id), bot: null }
}

/** PostgreSQL's driver gives a big integer as text. */
function isoTime(time: number | string): string {
  return new Date(Number(time)).toISOString()
}
