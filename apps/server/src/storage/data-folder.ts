import { appendFileSync, chmodSync, mkdirSync, statSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { errorCode, StartupError } from '../startup-error.ts'
import { causeOf, readOnly, requireUsable, sizeOf } from './inspection.ts'
import { migrate } from './migrations.ts'
import { Sqlite } from './sqlite.ts'

export const DATABASE_FILE = 'rpsls.db'
const LOCK_FILE = 'rpsls.lock'

// A reader such as a backup never blocks a write, so this is only for `rpsls forget`.
const BUSY_TIMEOUT_MS = 100
const VISITOR_PATIENCE_MS = 10_000
/** A checkpoint stalls every game, for a third as long as with SQLite's 1,000 pages. */
const CHECKPOINT_PAGES = 250
const WAL_KEPT_BYTES = 16 * 1024 * 1024

export interface DataFolder {
  sqlite: Sqlite
  close(): void
}

/** Opens the folder for this process alone. Data that we can't use is left exactly as it was. */
export function openDataFolder(path: string): DataFolder {
  const folder = resolve(path)
  const lock = lockFolder(folder)
  try {
    const sqlite = openDatabase(join(folder, DATABASE_FILE))
    const close = () => {
      foldInWal(sqlite)
      sqlite.close()
      lock.close()
    }
    return { sqlite, close }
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
  requireUsable(file)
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

function openDatabase(file: string): Sqlite {
  requireUsable(file)
  try {
    makePrivate(file)
    const sqlite = new Sqlite(file)
    // With WAL, `normal` survives the death of the process and skips a disk sync a commit.
    sqlite.exec(`pragma journal_mode = wal; pragma synchronous = normal;
      pragma wal_autocheckpoint = ${CHECKPOINT_PAGES};
      pragma busy_timeout = ${BUSY_TIMEOUT_MS}; pragma journal_size_limit = ${WAL_KEPT_BYTES}`)
    migrate(sqlite)
    return sqlite
  } catch (error) {
    throw new StartupError(`Can't write to ${file}: ${causeOf(error)}.`)
  }
}

/** It holds sealed moves, so other users may not read it. SQLite gives its WAL the same mode. */
function makePrivate(file: string): void {
  appendFileSync(file, '')
  if (statSync(file).uid === process.getuid?.()) chmodSync(file, 0o600)
}

/** Leaves one file that is whole by itself. If the disk won't allow it, the WAL file just stays. */
function foldInWal(sqlite: Sqlite): void {
  try {
    sqlite.exec('pragma wal_checkpoint(truncate)')
  } catch {
    // The next start reads it.
  }
}
