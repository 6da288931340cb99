import { playerName } from '@rpsls/protocol'
import { visitDataFolder } from '../../backends/embedded/data-folder.ts'
import { tablesOf, unarchivedIn } from '../../backends/embedded/migrations.ts'
import {
  forgetInRecords,
  scanForMatches,
  withoutTextOf,
  type Texts,
} from '../../backends/sql/archive/record-text.ts'
import type { Sqlite } from '../../backends/sql/sqlite.ts'
import { StartupError } from '../../ports/startup-error.ts'
import { Operator } from './operator.ts'

/** An operator at work on a data folder, whether or not a server is running on it. */
export class FolderOperator extends Operator {
  readonly #sqlite: Sqlite
  readonly #isCurrent: boolean

  private constructor(sqlite: Sqlite) {
    super(sqlite.queryBuilder())
    this.#sqlite = sqlite
    this.#isCurrent = tablesOf(sqlite).includes('orders')
  }

  /** Only `forget`, which the first release had, works on data that has not been migrated. */
  static async visit<T>(
    folder: string,
    work: (operator: Operator) => Promise<T>,
    takesOld = false,
  ): Promise<T> {
    const sqlite = visitDataFolder(folder, 'write')
    try {
      sqlite.exec('pragma secure_delete = on')
      const operator = new FolderOperator(sqlite)
      if (operator.#isCurrent || takesOld) return await work(operator)
      throw new StartupError(
        `The data in ${folder} is of an older version. Start this version's server on it first.`,
      )
    } finally {
      sqlite.close()
    }
  }

  override async forget(playerId: string) {
    const waiting = this.#forgetUnarchived(playerId)
    const done = await (this.#isCurrent ? super.forget(playerId) : this.#forgetInOld(playerId))
    // A server that is running has archived those by now.
    const isStopped = this.isServerAway || !this.#isCurrent
    const receipts = done.receipts + (isStopped ? waiting : 0)
    return { ...done, receipts, isKnown: done.isKnown || waiting > 0 }
  }

  /** A server that was stopped just as a match ended has yet to archive it. */
  #forgetUnarchived(playerId: string): number {
    const { table, column, where } = unarchivedIn(this.#sqlite)
    const waiting = this.#sqlite.all<{ json: string }>(
      `select ${column} as json from ${table} where ${where} and instr(${column}, ?)`,
      [`"id":"${playerId}","name"`],
    )
    for (const { json } of waiting) {
      const after = JSON.stringify(withoutTextOf(JSON.parse(json) as Texts, playerId))
      this.#sqlite.run(`update ${table} set ${column} = ? where ${column} = ?`, [after, json])
    }
    return waiting.length
  }

  async #forgetInOld(playerId: string) {
    const db = this.#sqlite.queryBuilder()
    const ids = await scanForMatches(db, playerId)
    await forgetInRecords(db, playerId, ids)
    const rename = 'update ratings set name = ? where player_id = ?'
    const { changes: ratings } = this.#sqlite.run(rename, [playerName(playerId), playerId])
    return { receipts: ids.length, ratings, isKnown: ids.length + ratings > 0 }
  }
}
