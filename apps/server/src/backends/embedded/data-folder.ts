import { chmodSync, existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import type { Report } from '../../ports/context.ts'
import { errorCode, StartupError } from '../../ports/startup-error.ts'
import { Sqlite } from '../sql/sqlite.ts'
import { causeOf, inspect, readOnly, refusalOf, sizeOf, type Formats } from './inspection.ts'
import type { Contents } from './journal.ts'
import { migrateSqlite } from './migrations.ts'

export const DATABASE_FILE = 'rpsls.db'
const LOCK_FILE = 'rpsls.lock'

// A reader such as a backup never blocks a write, so this is only for the operator's other commands.
const BUSY_TIMEOUT_MS = 100
const VISITOR_PATIENCE_MS = 10_000
/** A checkpoint stalls every game, for a third as long as with SQLite's 1,000 pages. */
const CHECKPOINT_PAGES = 250
const WAL_KEPT_BYTES = 16 * 1024 * 1024

export interface DataFolder {
  sqlite: Sqlite
  /** What the inspection has read already, if the data needed no migration. */
  contents?: Contents
  /** Mends a write-ahead log that has gone, and throws if writes can't be relied on. */
  check(report: Report): void
  close(): void
}

/** Opens the folder for this process alone. Data that we can't use is left exactly as it was. */
export async function openDataFolder(path: string, formats: Formats): Promise<DataFolder> {
  const folder = resolve(path)
  const file = join(folder, DATABASE_FILE)
  const lock = lockFolder(folder)
  try {
    const contents = inspect(file, formats)
    const sqlite = await openDatabase(file, !contents)
    const close = () => {
      foldInWal(sqlite)
      sqlite.close()
      lock.close()
    }
    return { sqlite, contents, check: watchFiles(sqlite, file), close }
  } catch (error) {
    lock.close()
    throw error
  }
}

/** Opens data that a server may be running on. It makes nothing and migrates nothing. */
export function visitDataFolder(path: string, access: 'read' | 'write'): Sqlite {
  const file = join(resolve(path), DATABASE_FILE)
  if (sizeOf(file) === 0) {
    throw new StartupError(
      `There is no rpsls data in ${resolve(path)}. Name its folder with --data.`,
    )
  }
  inspect(file, null)
  const sqlite = new Sqlite(access === 'read' ? readOnly(file) : file)
  sqlite.exec(`pragma busy_timeout = ${VISITOR_PATIENCE_MS}`)
  return sqlite
}

// The system frees this lock even after kill -9, which a file with a process id can't promise.
function lockFolder(folder: string): Sqlite {
  let lock: Sqlite | undefined
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 })
    lock = new Sqlite(join(folder, LOCK_FILE))
    lock.exec('pragma journal_mode = off; begin exclusive')
    return lock
  } catch (error) {
    lock?.close()
    if (error instanceof StartupError) throw error
    const code = errorCode(error)
    if (code === 'SQLITE_BUSY') {
      throw new StartupError(
        `Another rpsls server is using ${folder}. Stop it, or choose another folder with --data.`,
      )
    }
    const cause = code === 'EEXIST' || code === 'ENOTDIR' ? 'it is not a folder' : causeOf(error)
    throw new StartupError(`Can't keep data in ${folder}: ${cause}. Choose another with --data.`)
  }
}

async function openDatabase(file: string, isOutdated: boolean): Promise<Sqlite> {
  try {
    makePrivate(file)
    const sqlite = new Sqlite(file)
    // With WAL, `normal` survives the death of the process and skips a disk sync a commit.
    sqlite.exec(`pragma journal_mode = wal; pragma synchronous = normal;
      pragma wal_autocheckpoint = ${CHECKPOINT_PAGES};
      pragma busy_timeout = ${BUSY_TIMEOUT_MS}; pragma journal_size_limit = ${WAL_KEPT_BYTES}`)
    if (isOutdated) await migrateSqlite(sqlite)
    return sqlite
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof TypeError) throw refusalOf(file, error)
    throw new StartupError(`Can't write to ${file}: ${causeOf(error)}.`)
  }
}

/**
 * It holds sealed moves, so other users may not read it. SQLite gives its WAL the same mode.
 * Never open a file that exists: closing it would drop every lock that this process has on it,
 * and the next visitor would take the WAL for abandoned and delete it.
 */
function makePrivate(file: string): void {
  if (!existsSync(file)) writeFileSync(file, '')
  if (statSync(file).uid === process.getuid?.()) chmodSync(file, 0o600)
}

/** Writes to a deleted file still succeed, but no restart would find them. */
function watchFiles(sqlite: Sqlite, file: string): DataFolder['check'] {
  const identify = (name: string) => statSync(name, { bigint: true, throwIfNoEntry: false })?.ino
  const openWal = () => {
    sqlite.all('select 1 from migrations')
    return identify(`${file}-wal`)
  }
  const database = identify(file)
  let wal = openWal()
  return (report) => {
    const problem = (what: string) => new Error(`${what} was deleted or replaced while in use`)
    if (identify(file) !== database) throw problem(`${file}, with its write-ahead log,`)
    if (identify(`${file}-wal`) === wal) return
    try {
      // Leaving WAL mode copies the log, which is still open here, into the database.
      sqlite.exec(
        'pragma wal_checkpoint(full); pragma journal_mode = delete; pragma journal_mode = wal',
      )
    } catch {
      throw problem('The write-ahead log')
    }
    wal = openWal()
    report('All of it was saved, and a new log begun', problem('The write-ahead log'))
  }
}

/** Leaves one file that is whole by itself. If the disk won't allow it, the WAL file just stays. */
function foldInWal(sqlite: Sqlite): void {
  try {
    sqlite.exec('pragma wal_checkpoint(truncate)')
  } catch {
    // The next start reads it.
  }
}
