import { join } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import Database from 'libsql'
import { defer } from '../cleanup.ts'

const LIVE_TABLES = ['things', 'logs', 'journal', 'effects']
const COPIED_AT_ONCE = 20_000

/** Our server's SQLite file, seen from outside. It is open until the next cleanup. */
export class DataFile {
  readonly #database: Database.Database

  constructor(dataFolder: string) {
    this.#database = new Database(join(dataFolder, 'rpsls.db'))
    defer(() => this.#database.close())
  }

  liveRows(): number {
    return LIVE_TABLES.reduce((sum, table) => sum + this.#count(table), 0)
  }

  receipts(): number {
    return this.#count('matches')
  }

  /** Only while no server runs. */
  clearLiveTables(): void {
    for (const table of LIVE_TABLES) this.#database.exec(`delete from ${table}`)
  }

  /** Copies the first receipt under random ids. Only while no server runs. */
  async fillReceipts(total: number): Promise<void> {
    this.#database.exec('pragma synchronous = off; pragma cache_size = -500000; begin')
    const copy = this.#database.prepare(`
      with recursive fresh (number, id) as (
        select 1, lower(hex(randomblob(12)))
        union all select number + 1, lower(hex(randomblob(12))) from fresh where number < ?
      )
      insert into matches (id, ended_at, against_bot, player_0, player_1, receipt)
      select fresh.id, ended_at, against_bot, player_0, player_1, replace(receipt, model.id, fresh.id)
      from fresh, (select * from matches order by rowid limit 1) as model`)
    for (let missing = total - this.receipts(); missing > 0; missing -= COPIED_AT_ONCE) {
      copy.run([Math.min(missing, COPIED_AT_ONCE)])
      // Lets Ctrl-C through.
      await setImmediate()
    }
    this.#database.exec('commit; pragma wal_checkpoint(truncate)')
  }

  #count(table: string): number {
    const [row] = this.#database.prepare(`select count(*) as count from ${table}`).all()
    return (row as { count: number }).count
  }
}
