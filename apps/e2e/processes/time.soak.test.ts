import { existsSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as pass } from 'node:timers/promises'
import { playRound, rawPlayer, sealed } from '@rpsls/server/raw-player'
import { HAS_SERVICES } from '@rpsls/server/services'
import { temporaryFolder } from '@rpsls/server/temporary-folder'
import { describe, expect, test, vi } from 'vitest'
import { friendsAt, otherRedis, ownServices, startNodes } from './cluster.ts'
import { Crowd } from './crowd.ts'
import { serverForTest } from './server-for-test.ts'
import { sideBySide } from './side-by-side.ts'
import { skipWithout } from './skip-without.ts'

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400]
const SHORT = { moveSeconds: 5, target: null }
const LONG = { moveSeconds: 600, timeLimitSeconds: 300, target: null }
const STOP_MS = 6000
/** The least that a clock has left after a gap. */
const GRACE_MS = 15_000
/** A server knows a gap's length only to within its heartbeat. */
const SLACK_MS = 1500

const FAKETIME = (existsSync('/usr/lib') ? readdirSync('/usr/lib') : [])
  .map((folder) => `/usr/lib/${folder}/faketime/libfaketime.so.1`)
  .find(existsSync)

const soon = (check) => vi.waitFor(check, { timeout: 15_000, interval: 50 })

/** A wall clock for the processes that are given its `env`, and for no other. */
function fakeClock() {
  const file = join(temporaryFolder(), 'shift')
  let shift = 0
  const step = (seconds) => {
    shift += seconds
    // Redis reads the file all the time, and must never find it empty.
    writeFileSync(`${file}.new`, shift < 0 ? `${shift}` : `+${shift}`)
    renameSync(`${file}.new`, file)
    return shift
  }
  step(0)
  const preload = new URL('preloads/shifted-date.js', import.meta.url)
  return {
    step,
    nodeEnv: { NODE_OPTIONS: `--import=${preload}`, CLOCK_SHIFT_FILE: file },
    redisEnv: {
      // With libc named too its malloc is used. Redis's own asks the time as it starts, and hangs.
      LD_PRELOAD: `${FAKETIME} libc.so.6`,
      FAKETIME_TIMESTAMP_FILE: file,
      FAKETIME_NO_CACHE: '1',
      FAKETIME_DONT_FAKE_MONOTONIC: '1',
    },
  }
}

async function stepNode(clock, node, seconds) {
  const from = node.output.length
  clock.step(seconds)
  node.signal('SIGUSR2')
  await soon(() => expect(node.output.slice(from)).toContain('The clock is off'))
}

/** A match in round 2, whose guest is on the clock. `view` is the last that the players got. */
async function openRound(nodes, settings) {
  const game = await friendsAt(nodes, settings)
  await playRound(game, 1, 'rock', 'rock')
  const moves = [sealed(game, 2, 0, 'paper'), sealed(game, 2, 1, 'rock')]
  const openedAt = performance.now()
  await game.host.must('move:commit', moves[0].commit)
  const view = await game.guest.next('room', ({ match }) => match?.round === 2 && match.deadline)
  return { ...game, moves, view, openedAt }
}

/** A cluster may ask for a second try just after a gap. Any other refusal is a loss. */
async function insist(player, command, payload) {
  const refusal = await soon(async () => {
    expect(player.socket.connected, 'still connected').toBe(true)
    const code = await player.refusal(command, payload)
    expect(code).not.toBe('unavailable')
    return code
  })
  expect(refusal, command).toBeUndefined()
}

async function expectRoundCounts({ players, moves, host }) {
  await insist(players[1], 'move:commit', moves[1].commit)
  for (const seat of [0, 1]) await insist(players[seat], 'move:reveal', moves[seat].reveal)
  const { match } = await host.next('room', ({ match }) => match?.last?.number === 2)
  expect(match.last.moves.map(({ gesture }) => gesture)).toEqual(['paper', 'rock'])
}

/** Each clock has what it had, less the time for which the server ran, or else the grace. */
async function expectTimeKept(node, { code, view, openedAt }, downMs = 0) {
  const { now, match } = await node.json(`api/rooms/${code}`)
  expect(match).toMatchObject({ round: 2, result: null })
  const ranMs = performance.now() - openedAt - downMs
  for (const clock of ['deadline', 'endsAt'].filter((name) => view.match[name])) {
    const had = view.match[clock] - view.now
    const least = downMs > 0 ? Math.max(had, GRACE_MS) : had
    expect(match[clock] - now, clock).toBeGreaterThan(least - ranMs - SLACK_MS)
    expect(match[clock] - now, clock).toBeLessThan(Math.max(had, GRACE_MS) + SLACK_MS)
  }
}

/** Gives how long they were stopped. Only real time will do for a process that can't run. */
async function freeze(processes, ms, meanwhile) {
  for (const { signal } of processes) signal('SIGSTOP')
  const stoppedAt = performance.now()
  meanwhile?.()
  await pass(ms)
  const downMs = performance.now() - stoppedAt
  for (const { signal } of processes) signal('SIGCONT')
  return downMs
}

describe.skipIf(!HAS_SERVICES)('time in which the server did not run costs nobody anything', () => {
  const services = ownServices()

  async function startCluster(nodeCount, { redisEnv, nodeEnv } = {}) {
    const redis = await otherRedis([], redisEnv)
    const cluster = { ...(await services.emptyCluster()), redis: redis.url }
    return { redis, nodes: await startNodes(nodeCount, cluster, [], { env: nodeEnv }) }
  }

  /** Each gives its `nodes`, and any other process that sleeps with them. */
  const SLEEPERS = {
    'one server': async () => ({ nodes: [await serverForTest()], others: [] }),
    'a lone node': async () => ({ nodes: (await startCluster(1)).nodes, others: [] }),
    async 'two nodes and their Redis'() {
      const { nodes, redis } = await startCluster(2)
      return { nodes, others: [redis] }
    },
  }

  /** Each gives a `node`, its fake `clock`, and a `step` of that clock which the node has met. */
  const CLOCKS = {
    async 'one server'() {
      const clock = fakeClock()
      const node = await serverForTest([], { env: clock.nodeEnv })
      return { node, clock, step: (seconds) => stepNode(clock, node, seconds) }
    },
    async "Redis's clock"() {
      const clock = fakeClock()
      const {
        redis,
        nodes: [node],
      } = await startCluster(1, { redisEnv: clock.redisEnv })
      // libfaketime's shared memory would outlive kill -9.
      for (const name of ['faketime_shm', 'sem.faketime_sem']) {
        rmSync(`/dev/shm/${name}_${redis.pid}`, { force: true })
      }
      const witness = await rawPlayer(node.url)
      const step = async (seconds) => {
        const expected = Date.now() + clock.step(seconds) * 1000
        const error = async () => Math.abs((await witness.must('server:ping')).now - expected)
        await soon(async () => expect(await error(), "the node's reading").toBeLessThan(60_000))
      }
      return { node, clock, step }
    },
    async "a node's own clock"() {
      const clock = fakeClock()
      const [node] = (await startCluster(1, { nodeEnv: clock.nodeEnv })).nodes
      return { node, clock, step: (seconds) => stepNode(clock, node, seconds) }
    },
  }
  const needsFaketime = (context) => skipWithout(context, FAKETIME, "Debian's libfaketime")

  test('in a stop that is longer than the move clock', () =>
    sideBySide(SLEEPERS, async (start) => {
      const { nodes, others } = await start()
      const [long, hasty, ...waiting] = await Promise.all(
        [LONG, SHORT, SHORT, SHORT, SHORT].map((settings) => openRound(nodes, settings)),
      )
      let refusal
      const downMs = await freeze([...nodes, ...others], STOP_MS, () => {
        refusal = hasty.guest.refusal('move:commit', hasty.moves[1].commit)
      })
      expect([undefined, ...(others.length > 0 ? ['unavailable'] : [])]).toContain(await refusal)

      for (const game of [long, ...waiting]) {
        for (const player of game.players) {
          const told = () => player.heard('room').at(-1).match.deadline
          await soon(() =>
            expect(told(), 'the deadline last told').toBeGreaterThan(game.view.match.deadline),
          )
        }
        await expectTimeKept(nodes[0], game, downMs)
      }
      await Promise.all([long, hasty, ...waiting].map(expectRoundCounts))
    }))

  test('in a stop of a minute, with 40 matches on 30 s clocks', () =>
    sideBySide(SLEEPERS, async (start) => {
      const { nodes, others } = await start()
      const crowd = await Crowd.start(40, () => nodes.map(({ url }) => url))
      await crowd.playOn()
      await freeze([...nodes, ...others], 60_000)
      await crowd.finish()
    }))

  const STEPS = [2 * MINUTE, HOUR, -HOUR, 2 * DAY, 2 * HOUR]

  test.for(STEPS)('in a step of the wall clock by %i s', (seconds, context) => {
    needsFaketime(context)
    return sideBySide(CLOCKS, async (start) => {
      const { node, step } = await start()
      const { code } = (await (await rawPlayer(node.url)).must('room:create')).room
      const games = await Promise.all([SHORT, LONG].map((settings) => openRound([node], settings)))
      await step(seconds)
      for (const game of games) await expectTimeKept(node, game)
      await Promise.all(games.map(expectRoundCounts))
      await (await rawPlayer(node.url)).must('room:join', { code })
    })
  })

  test.for([2 * HOUR, -HOUR])(
    'and after a step of %i s, the clock of a new match runs out',
    (seconds, context) => {
      needsFaketime(context)
      return sideBySide(CLOCKS, async (start) => {
        const { node, step } = await start()
        // This gives the server a distant time to wait for, which the step then passes.
        await friendsAt([node])
        await step(seconds)
        const { host } = await openRound([node], SHORT)
        const score = () => host.heard('room').at(-1).match.score
        // A busy machine makes gaps of its own, and each brings the grace.
        await vi.waitFor(() => expect(score(), 'the score').toEqual([1, 0]), 2 * GRACE_MS)
        expect(await node.health()).toBe(200)
      })
    },
  )

  test.for(['SIGTERM', 'SIGKILL'])('between %s and a start two days later', (signal, context) => {
    needsFaketime(context)
    const { 'one server': embedded, "Redis's clock": cluster } = CLOCKS
    return sideBySide({ embedded, cluster }, async (start) => {
      const { node, clock } = await start()
      const { code } = (await (await rawPlayer(node.url)).must('room:create')).room
      const games = await Promise.all([SHORT, LONG].map((settings) => openRound([node], settings)))
      await node.kill(signal)
      clock.step(2 * DAY)
      await node.restart()
      for (const game of games) await expectTimeKept(node, game, 1)
      expect(await node.json(`api/rooms/${code}`)).toMatchObject({ code, match: null })
    })
  })
})
