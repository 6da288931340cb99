import * as fs from 'node:fs'
import { join } from 'node:path'
import type { ClientStorage } from '@rpsls/client'
import { serverAddress } from '@rpsls/client/socket'
import envPaths from 'env-paths'
import { folderStorage, serverFolder } from '../terminal/folder-storage.ts'

export interface ProgramStorage extends ClientStorage {
  readonly folder: string
}

const claimed = new Set<string>()

/**
 * Keeps a program's token and sealed moves in the user's config folder, so that it is the same player
 * from run to run. A second copy that runs at the same time is a second player, which is kept too.
 */
export function programStorage(name: string, url: string): ProgramStorage {
  const server = serverAddress(url)
  const { config } = envPaths('rpsls', { suffix: '' })
  for (let copy = 1; ; copy++) {
    const home = join(
      config,
      'programs',
      `${encodeURIComponent(name).replaceAll('*', '%2A')}-${copy}`,
    )
    const folder = serverFolder(home, server)
    const storage = folderStorage(folder, server)
    if (claim(folder)) return { ...storage, folder }
  }
}

/** Each run adds its process id to a list, and the first there that is still running has the folder. */
function claim(folder: string): boolean {
  if (claimed.has(folder)) return false
  const file = join(folder, '.runs')
  const own = `${process.pid}\n`
  const holder = () => fs.readFileSync(file, 'utf8').split('\n').map(Number).find(isRunning)
  // In a container, the last run may have had our own id.
  if (!fs.existsSync(file) || !holder()) fs.appendFileSync(file, own)
  if (holder() !== process.pid) return false
  // The ids of runs that have ended will be given to other processes.
  fs.writeFileSync(`${file}-new`, own)
  fs.renameSync(`${file}-new`, file)
  claimed.add(folder)
  process.once('exit', () => fs.existsSync(file) && fs.truncateSync(file))
  return true
}

function isRunning(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0)
  } catch {
    return false
  }
}
