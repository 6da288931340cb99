import { playRound, rawPlayer, sealed } from '@rpsls/server/raw-player'
import { askPostgres, HAS_SERVICES, redisContents } from '@rpsls/server/services'
import { describe, expect, test, vi } from 'vitest'
import { friendsAt, ownServices, startNodes } from './cluster.ts'
import { Crowd } from './crowd.ts'

const MATCHES = 40
const SIMULTANEOUS_ROUNDS = 3000
/** Added to each promised deadline, for a busy machine. */
const SLACK_MS = 3000

const eventually = (check) => vi.waitFor(check, { timeout: 40_000, interval: 100 })
const health = (nodes) =>
  Promise.all(nodes.map(async (node) => (await fetch(`${node.url}healthz`)).status))

async function msTaken(work) {
  const startedAt = performance.now()
  await work
  return performance.now() - startedAt
}

describe.skipIf(!HAS_SERVICES)('a cluster with matches in play', () => {
  const services = ownServices()

  async function startPlaying(nodeCount = 2) {
    const cluster = await services.emptyCluster()
    // The crowd never stops to think, so it can pass the limit on a connection's commands.
    const nodes = await startNodes(nodeCount, cluster, ['--no-rate-limit'])
    const inService = new Set(nodes)
    const crowd = await Crowd.start(MATCHES, () => [...inService].map(({ url }) => url))
    await crowd.playOn()
    return { cluster, nodes, inService, crowd }
  }

  test('loses nothing to kill -9 of a node, and keeps no ghost of it', async () => {
    const { cluster, nodes, inService, crowd } = await startPlaying()
    const [doomed, survivor] = nodes
    const { host: ghost, guest, code } = await friendsAt(nodes)
    await ghost.must('queue:join', { fallback: false })
    await (await rawPlayer(doomed.url)).must('room:watch', { code })
    await guest.next('audience', ({ count }) => count === 1)
    await guest.must('lobby:watch')
    expect(await guest.next('lobby')).toMatchObject({ online: 2 * MATCHES + 3, waiting: 1 })

    inService.delete(doomed)
    await doomed.kill('SIGKILL')
    expect(await msTaken(crowd.allSeated())).toBeLessThan(5000 + SLACK_MS)
    await guest.next('room', ({ seats }) => !seats[0].online)
    await guest.next('audience', ({ count }) => count === 0)
    await guest.next('lobby', ({ online, waiting }) => online === 2 * MATCHES + 1 && waiting === 0)
    await crowd.finish()
    // Those who came back are not taken away with the ghosts.
    for (const player of crowd.players) {
      const { seats } = await survivor.json(`api/rooms/${player.code}`)
      expect(seats.map(({ online }) => online)).toEqual([true, true])
    }
    await eventually(async () =>
      expect((await redisContents(cluster.redis)).leases).toHaveLength(1),
    )
  })

  test('is not overwritten by a node that was frozen and goes on', async () => {
    const { nodes, crowd } = await startPlaying()
    const [frozen, other] = nodes
    const game = await friendsAt(nodes, { target: null })
    frozen.signal('SIGSTOP')
    // This waits in the frozen node's socket while the player moves on elsewhere.
    game.host.socket.emit('move:commit', sealed(game, 1, 0, 'scissors').commit)
    await game.guest.next('room', ({ seats }) => !seats[0].online)
    const moved = await rawPlayer(other.url, { token: game.host.token })
    await moved.must('room:join', { code: game.code })
    const elsewhere = { ...game, players: [moved, game.guest] }
    await playRound(elsewhere, 1, 'paper', 'rock')
    const before = await other.json(`api/rooms/${game.code}`)

    frozen.signal('SIGCONT')
    await eventually(() => expect(game.host.socket.connected).toBe(false))
    await crowd.finish()
    for (const node of nodes) {
      expect(await node.json(`api/rooms/${game.code}`)).toMatchObject({
        match: { ...before.match, score: [1, 0] },
        seats: [{ online: true }, { online: true }],
      })
    }
  })

  test('forfeits no match in a rolling restart', async () => {
    const { nodes, inService, crowd } = await startPlaying(3)
    for (const node of nodes) {
      inService.delete(node)
      expect(await node.kill('SIGTERM')).toBe(0)
      await node.restart()
      inService.add(node)
      await crowd.playOn()
    }
    await crowd.finish()
    expect(nodes.map(({ output }) => output).join()).not.toContain('"level":"error"')
  })

  test.each([
    ['restarts', (redis) => redis.kill(), (redis) => redis.restart()],
    ['is frozen', (redis) => redis.signal('SIGSTOP'), (redis) => redis.signal('SIGCONT')],
  ])('refuses quickly while Redis %s, and no clock runs out for it', async (_, halt, resume) => {
    const { nodes, crowd } = await startPlaying()
    const game = await friendsAt(nodes, { moveSeconds: 5 })
    const leaver = await friendsAt(nodes)
    await playRound(game, 1, 'rock', 'rock')
    const first = sealed(game, 2, 0, 'rock')
    await game.host.must('move:commit', first.commit)
    const { deadline } = (await nodes[0].json(`api/rooms/${game.code}`)).match

    await halt(services.redis)
    const refused = game.guest.refusal('move:commit', sealed(game, 2, 1, 'scissors').commit)
    expect(await msTaken(refused)).toBeLessThan(1500 + SLACK_MS)
    expect(await refused).toBe('unavailable')
    leaver.host.socket.disconnect()
    await eventually(async () => {
      expect(await health(nodes)).toEqual([503, 503])
      expect(Date.now()).toBeGreaterThan(deadline)
    })
    await resume(services.redis)

    const isLater = ({ match }) =>
      match.round > 2 || (match.round === 2 && match.deadline > deadline)
    const { match } = await game.guest.next('room', isLater)
    expect(match).toMatchObject({ round: 2, commitments: [first.commit.commitment, null] })
    await eventually(async () => expect(await health(nodes)).toEqual([200, 200]))
    await leaver.guest.next('room', ({ seats }) => !seats[0].online)
    await crowd.finish()
  })

  test('plays on while PostgreSQL is down, and then records each match once', async () => {
    const { cluster, nodes, crowd } = await startPlaying()
    await services.postgres.kill()
    const before = new Set(crowd.matchesEnded())
    await crowd.until(() => crowd.matchesEnded().length >= before.size + 2 * MATCHES)
    const game = await friendsAt(nodes, { target: 1 })
    await playRound(game, 1, 'paper', 'rock')
    expect(await nodes[0].json(`api/matches/${game.match}`)).toMatchObject({ score: [1, 0] })
    await game.host.must('lobby:watch')
    expect(await health(nodes)).toEqual([200, 200])

    await services.postgres.restart()
    const isDrained = async () =>
      expect(await redisContents(cluster.redis)).not.toHaveProperty('effects:archive')
    await eventually(() =>
      nodes.forEach(({ output }) => expect(output).toContain('archived again')),
    )
    const receipts = await crowd.finish()
    await eventually(isDrained)
    const [counts] = await askPostgres(
      cluster.database,
      `select (select count(*) from rpsls.matches)::int as recorded,
        (select sum(matches) from rpsls.ratings)::int as rated`,
    )
    const rated = receipts.filter((receipt) => receipt.rated).length
    expect(counts).toEqual({ recorded: receipts.length + 1, rated: 2 * rated })
  })

  test('takes moves and gives receipts while PostgreSQL is frozen', async () => {
    const { cluster, nodes, crowd } = await startPlaying()
    const game = await friendsAt(nodes, { target: 1 })
    await Promise.all(game.players.map((player) => player.must('lobby:watch')))
    const sessions = await askPostgres(
      cluster.database,
      'select pid from pg_stat_activity where pid <> pg_backend_pid()',
    )
    const signalAll = (name) => {
      services.postgres.signal(name)
      for (const { pid } of sessions) {
        try {
          process.kill(pid, name)
        } catch {
          // That session has ended by itself.
        }
      }
    }
    signalAll('SIGSTOP')
    try {
      for (const player of game.players) player.socket.emit('lobby:watch', {})
      expect(await msTaken(playRound(game, 1, 'paper', 'rock'))).toBeLessThan(500 + SLACK_MS)
      expect(await nodes[0].json(`api/matches/${game.match}`)).toMatchObject({ score: [1, 0] })
    } finally {
      signalAll('SIGCONT')
    }
    await crowd.finish()
  })

  test('finishes its matches in a full Redis, and refuses only new rooms', async () => {
    const nodes = await startNodes(2, await services.emptyCluster())
    const game = await friendsAt(nodes, { target: 1 })
    await services.redis.ask('CONFIG', 'SET', 'maxmemory', '1')
    try {
      expect(await (await rawPlayer(nodes[0].url)).refusal('room:create')).toBe('server_full')
      await playRound(game, 1, 'paper', 'rock')
      expect(await nodes[1].json(`api/matches/${game.match}`)).toMatchObject({ score: [1, 0] })
    } finally {
      await services.redis.ask('CONFIG', 'SET', 'maxmemory', '0')
    }
    await game.host.must('room:create')
    expect(nodes.map(({ output }) => output).join()).not.toContain('"level":"error"')
  })

  test(`counts both of two moves made at once on two nodes, ${SIMULTANEOUS_ROUNDS} rounds over`, async () => {
    const nodes = await startNodes(2, await services.emptyCluster(), ['--no-rate-limit'])
    const rounds = SIMULTANEOUS_ROUNDS / 5
    const play = async () => {
      const game = await friendsAt(nodes, { target: null })
      for (let round = 1; round <= rounds; round++) await playRound(game, round, 'paper', 'rock')
      return (await game.guest.next('room', ({ match }) => match.round > rounds)).match.score
    }
    expect(await Promise.all(Array.from({ length: 5 }, play))).toEqual(Array(5).fill([rounds, 0]))
  })
})
