import { RateLimiterMemory } from 'rate-limiter-flexible'
import type { Backend, Bulletin } from '../../ports/backend.ts'
import type { Context } from '../../ports/context.ts'
import { CountMap, type Counts } from '../../ports/counts.ts'
import { SqlArchive } from '../sql/archive/archive.ts'
import type { DataFolder } from './data-folder.ts'
import { EmbeddedHeartbeat } from './embedded-heartbeat.ts'
import { EmbeddedStore } from './embedded-store.ts'
import { Journal } from './journal.ts'

/** One process, with its state in memory and in SQLite. */
export function embeddedBackend(data: DataFolder, context: Context): Backend {
  const { sqlite } = data
  const journal = new Journal(sqlite, data.contents)
  const files = {
    check: () => data.check(context.report),
    // A nearly full disk still takes the odd small write.
    probe() {
      sqlite.run('insert into disk_probe values (zeroblob(65536))')
      sqlite.run('delete from disk_probe')
    },
  }
  const heartbeat = new EmbeddedHeartbeat(journal, files, context)
  return {
    heartbeat,
    store: new EmbeddedStore(sqlite, journal, heartbeat),
    archive: new SqlArchive(sqlite.queryBuilder()),
    online: localCounts(),
    audiences: localCounts(),
    attendance: localCounts(),
    connections: localCounts(),
    bulletin: localBulletin(),
    sharedLimiter: (rate) => new RateLimiterMemory(rate),
    close() {
      heartbeat.stop()
      data.close()
      return Promise.resolve()
    },
  }
}

function localBulletin(): Bulletin {
  let hear: Bulletin['send'] | undefined
  return { send: (message) => hear?.(message), listen: (listener) => void (hear = listener) }
}

function localCounts(): Counts {
  const counts = new CountMap()
  let tell: Parameters<Counts['watch']>[0] | undefined
  const mostFirst = (a: string, b: string) => counts.of(b) - counts.of(a)
  return {
    add(key, amount) {
      counts.add(key, amount)
      tell?.(key, counts.of(key))
    },
    of: (key) => Promise.resolve(counts.of(key)),
    ofEach: (keys) => Promise.resolve(keys.map((key) => counts.of(key))),
    size: () => Promise.resolve(counts.size),
    top: (limit) => Promise.resolve([...counts.keys()].sort(mostFirst).slice(0, limit)),
    watch: (listener) => void (tell = listener),
  }
}
