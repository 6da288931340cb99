import { copyFileSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { playerName } from '@rpsls/protocol'
import { playRound, rawPlayer, sealed, startFriends } from '@rpsls/server/raw-player'
import { askPostgres, HAS_SERVICES } from '@rpsls/server/services'
import { temporaryFolder } from '@rpsls/server/temporary-folder'
import { describe, expect, test } from 'vitest'
import { ownServices, startNodes } from './cluster.ts'
import { Crowd } from './crowd.ts'
import { expectRefusal, rpsls } from './run-command.ts'
import { serverForTest } from './server-for-test.ts'

const RUDE = 'A Rude Name'
// The crowd plays the other variant.
const LEADERBOARD = 'api/leaderboard?variant=classic'

/** A rated match that the host wins, once it has reached the leaderboard. */
async function playRated(server, host = { name: RUDE }) {
  const players = [await rawPlayer(server.url, host), await rawPlayer(server.url, { name: 'Kind' })]
  const game = await startFriends(server, { variant: 'classic', target: 1, listed: true }, players)
  await playRound(game, 1, 'paper', 'rock')
  expect(await leaders(server)).toContainEqual(expect.objectContaining({ id: game.guest.id }))
  return game
}

const leaders = async (server) => (await server.json(LEADERBOARD)).leaders

async function expectForgetting(server, where) {
  const { host, guest, match } = await playRated(server)
  const done = await rpsls(['forget', ` "${host.id.toUpperCase()}", `, ...where])
  expect(done.stdout).toBe(`Removed the name of ${host.id} from 1 receipt and 1 rating.\n`)
  const receipt = await server.json(`api/matches/${match}`)
  const names = [playerName(host.id, undefined), 'Kind']
  expect(receipt.players.map(({ name }) => name)).toEqual(names)
  expect((await leaders(server)).map(({ name }) => name)).toEqual(names)
  expect(JSON.stringify(await guest.must('player:games'))).not.toContain(RUDE)
  expect((await rpsls(['verify', `${server.url}m/${match}`])).status).toBe(0)
}

describe('backup', () => {
  test('copies a busy server, and the copy serves its receipts, ratings and rooms', async () => {
    const server = await serverForTest()
    const { match } = await playRated(server)
    const live = await startFriends(server)
    const { commit } = sealed(live, 1, 0, 'spock')
    await live.host.must('move:commit', commit)
    const crowd = await Crowd.start(10, () => [server.url])
    const file = join(temporaryFolder(), "Monday's backup.db")
    expect((await rpsls(['backup', file, '--data', server.data])).status).toBe(0)
    await crowd.finish()

    const data = temporaryFolder()
    copyFileSync(file, join(data, 'rpsls.db'))
    const restored = await serverForTest(['--data', data])
    const receipt = `api/matches/${match}`
    expect(await restored.json(receipt)).toEqual(await server.json(receipt))
    expect(await leaders(restored)).toContainEqual(
      (await leaders(server)).find(({ name }) => name === RUDE),
    )
    const room = await restored.json(`api/rooms/${live.code}`)
    expect(room.match.commitments).toEqual([commit.commitment, null])
  })

  test('overwrites nothing, and leaves nothing behind when it fails', async () => {
    const server = await serverForTest()
    const folder = temporaryFolder()
    const backup = (file, data = server.data) =>
      rpsls(['backup', join(folder, file), '--data', data])
    await backup('first.db')
    const bytes = readFileSync(join(folder, 'first.db'))
    expectRefusal(await backup('first.db'), 1, 'first.db exists already.')
    expectRefusal(await backup('missing/second.db'), 1, 'its folder does not exist.')
    expectRefusal(await backup('third.db', folder), 1, 'There is no rpsls data in')
    expect(readdirSync(folder)).toEqual(['first.db'])
    expect(readFileSync(join(folder, 'first.db')).equals(bytes)).toBe(true)
  })
})

describe('forget', () => {
  test('takes a name off a running server, and the receipt still verifies', async () => {
    const server = await serverForTest()
    await expectForgetting(server, ['--data', server.data])
  })

  test('names an id that is mistyped or unknown', async () => {
    const { data } = await serverForTest()
    const forget = (id) => rpsls(['forget', id, '--data', data])
    expectRefusal(await forget('Kind'), 2, 'A player id is 24 hex digits, not "Kind".')
    expectRefusal(await forget('0'.repeat(24)), 1, 'No receipt or rating is of player')
  })
})

describe.skipIf(!HAS_SERVICES)('with a cluster', () => {
  const services = ownServices()

  test('forget takes a name off it', async () => {
    const cluster = await services.emptyCluster()
    const [node] = await startNodes(1, cluster)
    await expectForgetting(node, ['--database', cluster.database])
  })

  test('migrate carries receipts and ratings over, and a second run undoes nothing', async () => {
    const [embedded, cluster] = [await serverForTest(), await services.emptyCluster()]
    const { host, match } = await playRated(embedded)
    const migrate = async () =>
      (await rpsls(['migrate', '--data', embedded.data, '--database', cluster.database])).stdout
    expect(await migrate()).toBe('Carried over 1 receipt (1 new) and 2 ratings.\n')
    const [node] = await startNodes(1, cluster)
    for (const path of [`api/matches/${match}`, LEADERBOARD]) {
      expect(await node.json(path)).toEqual(await embedded.json(path))
    }

    const gamesAt = async ({ url }) =>
      (await rawPlayer(url, { token: host.token })).must('player:games')
    expect(await gamesAt(node)).toEqual(await gamesAt(embedded))
    expect((await gamesAt(node)).rivals).toMatchObject([{ wins: 1 }])

    await playRated(node, { token: host.token })
    const before = await leaders(node)
    expect(before[0]).toMatchObject({ id: host.id, matches: 2 })
    expect(await migrate()).toBe('Carried over 1 receipt (0 new) and 2 ratings.\n')
    expect(await leaders(node)).toEqual(before)
    expect(await askPostgres(cluster.database, 'select id from rpsls.matches')).toHaveLength(2)
  })
})
