import { playRound, rawPlayer, startFriends } from '@rpsls/server/raw-player'
import { emptyCluster, startPostgres, startRedis } from '@rpsls/server/services'
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest'
import { expectRefusal, rpsls } from './run-command.ts'
import { serverForTest } from './server-for-test.ts'

/** A Redis and a PostgreSQL for one file's tests, which may do their worst to them. */
export function ownServices() {
  const services = {
    emptyCluster: () => emptyCluster(services.redis.url, services.postgres.url),
  }
  beforeAll(async () => {
    ;[services.redis, services.postgres] = await Promise.all([startRedis(), startPostgres()])
  })
  afterAll(() => Promise.all([services.redis.stop(), services.postgres.stop()]))
  return services
}

/** One more Redis, which ends with the test. */
export async function otherRedis(settings, env) {
  const redis = await startRedis(settings, env)
  onTestFinished(() => redis.stop())
  return redis
}

export const clusterFlags = ({ redis, database }) => ['--redis', redis, '--database', database]

/** Starts nodes all at once. */
export function startNodes(count, cluster, flags = [], options = {}) {
  const startNode = () => serverForTest([...clusterFlags(cluster), ...flags], options)
  return Promise.all(Array.from({ length: count }, startNode))
}

export async function friendsAt([first, second = first], settings) {
  return startFriends(null, settings, [await rawPlayer(first.url), await rawPlayer(second.url)])
}

/** A match of one round, which the host has won. */
export async function finishedMatch(nodes, settings, names = []) {
  const enter = (node, seat) => rawPlayer(node.url, { name: names[seat] })
  const players = await Promise.all([nodes[0], nodes.at(-1)].map(enter))
  const game = await startFriends(null, { target: 1, ...settings }, players)
  await playRound(game, 1, 'paper', 'rock')
  return game
}

export async function expectPlay(nodes) {
  const game = await finishedMatch(nodes)
  for (const node of nodes) {
    expect(await node.json(`api/matches/${game.match}`)).toMatchObject({ score: [1, 0] })
    expect(node.output).not.toContain('hunter')
  }
  return game
}

export async function expectNoStart(cluster, saying) {
  const serve = ['serve', '--host', '127.0.0.1', '--port', '0', ...clusterFlags(cluster)]
  // The timeout ends a node that starts after all.
  const done = await rpsls(serve, { timeout: 20_000 })
  expectRefusal(done, 1, saying)
  expect(done.stderr).not.toContain('hunter')
}
