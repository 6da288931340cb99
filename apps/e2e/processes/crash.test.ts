import { join } from 'node:path'
import { connect } from '@rpsls/client/socket'
import { temporaryFolder } from '@rpsls/server/temporary-folder'
import { expect, onTestFinished, test } from 'vitest'
import { Crowd } from './crowd.ts'
import { playMany } from './many-matches.ts'
import { askSqlite, needsPython } from './python-sqlite.ts'
import { rpsls } from './run-command.ts'
import { reopenedServer, serverForTest } from './server-for-test.ts'

const [MATCHES, KILLS] = process.env.SOAK ? [100, 20] : [20, 3]
/** The promise is 2 s. The rest is slack for a busy machine. */
const STOP_DEADLINE_MS = 4000

test(`${MATCHES} matches lose nothing to kill -9, ${KILLS} times over`, async () => {
  const server = await serverForTest(['--no-rate-limit'])
  const crowd = await Crowd.start(MATCHES, () => [server.url])
  for (let kill = 0; kill < KILLS; kill++) {
    await crowd.playOn()
    await server.kill('SIGKILL')
    await server.restart()
  }
  expect((await crowd.finish()).length).toBeGreaterThanOrEqual(MATCHES)
})

test('nor on a reopened folder, with the operator at work beside them', async (context) => {
  needsPython(context)
  const server = await reopenedServer(['--no-rate-limit'])
  const [{ host }] = await playMany(server)
  const crowd = await Crowd.start(MATCHES, () => [server.url])
  const succeed = async (...args) =>
    expect(await rpsls([...args, '--data', server.data])).toMatchObject({ status: 0 })
  const backUp = () => succeed('backup', join(temporaryFolder(), 'backup.db'))
  const crash = async () => {
    await crowd.playOn()
    await server.kill('SIGKILL')
    await server.restart()
  }
  for (let kill = 0; kill < Math.ceil(KILLS / 2); kill++) {
    await succeed('forget', host.id)
    await askSqlite(server.data, 'select count(*) from matches')
    await Promise.all([backUp(), crash()])
  }
  await crowd.finish()
})

test(`SIGTERM and Ctrl-C stop ${MATCHES} matches cleanly, and all resume`, async () => {
  const server = await serverForTest(['--no-rate-limit'])
  const crowd = await Crowd.start(MATCHES, () => [server.url])
  for (const signal of ['SIGTERM', 'SIGINT']) {
    await crowd.playOn()
    const signalledAt = performance.now()
    expect(await server.kill(signal)).toBe(0)
    expect(performance.now() - signalledAt).toBeLessThan(STOP_DEADLINE_MS)
    await server.restart()
  }
  await crowd.finish()
  expect(server.output).not.toContain('"level":"error"')
})

test.each(['SIGKILL', 'SIGTERM'])(
  'the real client carries on by itself after %s',
  async (signal) => {
    const server = await serverForTest(['--no-rate-limit'])
    const [host, guest] = [connect(server.url), connect(server.url)]
    onTestFinished(() => [host, guest].forEach((client) => client.close()))
    await guest.join((await host.create()).code)
    await host.until(({ table }) => table.move.status === 'open')
    host.play('spock')
    await guest.until(({ table }) => table.room.match.commitments[0])

    await server.kill(signal)
    guest.play('rock')
    await server.restart()
    for (const client of [host, guest]) {
      const round = await client.until(({ table }) => table.rounds[0])
      expect(round).toMatchObject({ winner: 0, verified: true })
    }
  },
)
