import { migrateSqlite } from '../../src/backends/embedded/migrations.ts'
import { GROWING_TABLES } from '../../src/backends/sql/archive/tables.ts'
import { Sqlite } from '../../src/backends/sql/sqlite.ts'

export class DiskFault extends Error {}

const TABLES = [
  'things',
  'logs',
  'heartbeat',
  'journal',
  'effects',
  'disk_probe',
  ...GROWING_TABLES,
]

/** Real SQLite, in memory, whose writes can fail and whose process can die at any statement. */
export class Disk extends Sqlite {
  isCutOff = false
  refusesWrite = () => false
  /** Called on each side of every write: a place where the process may die. */
  step = () => {}

  static async create() {
    const disk = new Disk(':memory:')
    await migrateSqlite(disk)
    return disk
  }

  prepare(sql) {
    const statement = super.prepare(sql)
    return { run: (values) => this.#write(sql, () => statement.run(values)) }
  }

  run(sql, values) {
    return this.#write(sql, () => super.run(sql, values))
  }

  #write(sql, write) {
    this.step()
    if (this.isCutOff || (sql !== 'rollback' && this.refusesWrite())) throw new DiskFault(sql)
    const result = write()
    this.step()
    return result
  }

  all(sql, values) {
    if (this.isCutOff) throw new DiskFault(sql)
    return super.all(sql, values)
  }

  /** For the auditor, who is not part of the server's process. */
  inspect(sql, values) {
    return super.all(sql, values)
  }

  /** What the death of the process does: an open transaction is lost. */
  cutOff() {
    this.isCutOff = true
    try {
      this.exec('rollback')
    } catch {
      // None was open.
    }
  }

  /** Cheaper than a new database for each seed. */
  wipe() {
    Object.assign(this, { isCutOff: false, refusesWrite: () => false, step: () => {} })
    this.exec(TABLES.map((table) => `delete from ${table}`).join(';'))
  }
}
