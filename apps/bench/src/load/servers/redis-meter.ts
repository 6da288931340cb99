import { createClient } from '@redis/client'
import { defer } from '../cleanup.ts'
import { inTime } from '../failure.ts'

/** Reads what a Redis has done so far, by its own account. It empties that Redis first. */
export async function meterEmptyRedis(url: string) {
  const client = createClient({ url, RESP: 2, socket: { reconnectStrategy: false } })
  // A lost connection also rejects the next command, and is reported there.
  client.on('error', () => undefined)
  defer(() => client.isOpen && client.destroy())
  await inTime(client.connect(), 'Redis')
  await inTime(client.flushAll(), 'Redis')

  return async () => {
    const info = await inTime(client.info(), 'Redis')
    const field = (name: string) => Number(new RegExp(`^${name}:(.+)`, 'm').exec(info)?.[1])
    return {
      bytes: field('total_net_input_bytes') + field('total_net_output_bytes'),
      cpuMicros: 1e6 * (field('used_cpu_sys') + field('used_cpu_user')),
    }
  }
}
