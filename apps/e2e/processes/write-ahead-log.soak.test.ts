import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { sealed } from '@rpsls/server/raw-player'
import { HAS_SERVICES, startPostgres } from '@rpsls/server/services'
import { temporaryFolder } from '@rpsls/server/temporary-folder'
import { expect, onTestFinished, test, vi } from 'vitest'
import { expectPlay, friendsAt } from './cluster.ts'
import { playMany } from './many-matches.ts'
import { askSqlite, needsPython } from './python-sqlite.ts'
import { rpsls } from './run-command.ts'
import { reopenedServer, serverForTest } from './server-for-test.ts'
import { sideBySide } from './side-by-side.ts'
import { skipWithout } from './skip-without.ts'

async function succeed({ data }, ...args) {
  expect(await rpsls([...args, '--data', data])).toMatchObject({ status: 0 })
}

/** Gives a data folder made from the backup. */
async function backUp(server) {
  const data = temporaryFolder()
  await succeed(server, 'backup', join(data, 'rpsls.db'))
  return data
}

async function expectReceipts(server, games) {
  for (const { match } of games) {
    expect(await server.json(`api/matches/${match}`)).toMatchObject({ id: match, score: [1, 0] })
  }
}

const VISITS = {
  forget: (server, { host }) => succeed(server, 'forget', host.id),
  backup: backUp,
  async migrate(server) {
    const postgres = await startPostgres()
    onTestFinished(() => postgres.stop())
    await succeed(server, 'migrate', '--database', postgres.url)
  },
  'a SELECT': ({ data }) => askSqlite(data, 'select count(*) from matches'),
}
const ALL = Object.keys(VISITS)

test.for(ALL.map((visit) => [[visit]]))(
  'matches that end after %j are in a backup, and survive kill -9',
  async ([visits], context) => {
    needsPython(context)
    skipWithout(context, HAS_SERVICES || !visits.includes('migrate'), 'Redis and PostgreSQL')
    const server = await reopenedServer(['--no-rate-limit'])
    const games = await playMany(server)
    for (const visit of visits) {
      await VISITS[visit](server, games[0])
      games.push(await expectPlay([server]), await expectPlay([server]))
    }
    expect(server.logged('error')).toEqual([])
    const data = await backUp(server)
    await server.kill('SIGKILL')
    const [restored] = await Promise.all([serverForTest(['--data', data]), server.restart()])
    await sideBySide({ 'the backup': restored, 'after kill -9': server }, (copy) =>
      expectReceipts(copy, games),
    )
  },
)

test('a file deleted under a server is reported, and no later move is promised in vain', () =>
  sideBySide({ 'the log': 'rpsls.db-wal', 'the database': 'rpsls.db' }, async (file) => {
    const server = await serverForTest()
    const earlier = await expectPlay([server])
    const game = await friendsAt([server])
    const [first, second] = [0, 1].map((seat) => sealed(game, 1, seat, 'rock').commit)

    rmSync(join(server.data, file))
    const firstRefusal = await game.host.refusal('move:commit', first)
    expect([undefined, 'unavailable']).toContain(firstRefusal)
    await vi.waitFor(
      () => expect(server.logged('error').join()).toContain('write-ahead log'),
      10_000,
    )

    // It may mend the files or stop taking moves, and may be passing from one to the other.
    const isMended = await vi.waitFor(async () => {
      const refusal = await game.guest.refusal('move:commit', second)
      expect([refusal, await server.health()]).toEqual(
        refusal ? ['unavailable', 503] : [undefined, 200],
      )
      return !refusal
    }, 10_000)
    if (!isMended) return
    await server.kill('SIGKILL')
    await server.restart()
    await expectReceipts(server, [earlier])
    const { match } = await server.json(`api/rooms/${game.code}`)
    expect(match.commitments).toEqual([firstRefusal ? null : first.commitment, second.commitment])
  }))
