import { createHash } from 'node:crypto'
import * as fs from 'node:fs'
import { join } from 'node:path'
import { keyPrefix, type ClientStorage } from '@rpsls/client'
import { encodingOf } from '../encoding.ts'

const OWNER_ONLY_FILE = 0o600
const OWNER_ONLY_FOLDER = 0o700

/** The hash keeps apart addresses that differ only in scheme or path. */
export function serverFolder(config: string, server: string): string {
  const host = new URL(server).host.replace(/[^\w.-]/g, '_').slice(0, 100)
  const hash = createHash('sha256').update(server).digest('hex').slice(0, 24)
  return join(config, 'servers', `${host}-${hash}`)
}

/**
 * One server's token and secrets, a file each, so that two terminals never undo each other's
 * writes. Throws if the folder can't be made or written to.
 */
export function folderStorage(folder: string, server: string): ClientStorage {
  fs.mkdirSync(folder, { recursive: true, mode: OWNER_ONLY_FOLDER })
  fs.accessSync(folder, fs.constants.R_OK | fs.constants.W_OK)
  const prefix = keyPrefix(server)
  // Windows allows no colon in a file's name.
  const pathOf = (key: string) => join(folder, key.slice(prefix.length).replaceAll(':', '+'))
  return {
    // An editor's line ending or encoding must not cost the player their token.
    get(key) {
      if (!fs.existsSync(pathOf(key))) return null
      const bytes = fs.readFileSync(pathOf(key))
      return new TextDecoder(encodingOf(bytes)).decode(bytes).trim()
    },
    set(key, value) {
      // Renamed into place, so that a kill leaves the old value or the new one, never half.
      const draft = join(folder, `.draft-${process.pid}`)
      fs.writeFileSync(draft, value, { mode: OWNER_ONLY_FILE })
      fs.renameSync(draft, pathOf(key))
    },
    remove: (key) => fs.rmSync(pathOf(key), { force: true }),
    keys: () =>
      fs
        .readdirSync(folder)
        .filter((name) => !name.startsWith('.'))
        .map((name) => prefix + name.replaceAll('+', ':')),
  }
}
