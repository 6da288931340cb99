import { randomInt } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:net'

const [FIRST_PORT, SHARES, SHARE_SIZE] = [11_000, 38, 500]
const { VITEST_POOL_ID, TEST_PARALLEL_INDEX } = process.env
/** Vitest counts its workers from 1, and Playwright from 0. Any other process has the first share. */
const worker = Number(VITEST_POOL_ID ?? Number(TEST_PARALLEL_INDEX ?? -1) + 1)
let turn = randomInt(SHARE_SIZE)

/**
 * From below the range that the system picks from, and in turn from this worker's own share, so that
 * nothing takes the port before its server starts, or while it is down in a test.
 */
export async function freePort() {
  for (let tries = 0; tries < SHARE_SIZE; tries++) {
    const port = FIRST_PORT + (worker % SHARES) * SHARE_SIZE + (turn++ % SHARE_SIZE)
    const probe = createServer().listen(port, '127.0.0.1')
    const isFree = await once(probe, 'listening').then(Boolean, () => false)
    if (isFree) return new Promise((resolve) => probe.close(() => resolve(port)))
  }
  throw new Error('No port is free')
}
