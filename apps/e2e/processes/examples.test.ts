import { spawn, spawnSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'
import { playMatch } from '@rpsls/client'
import { connect } from '@rpsls/client/socket'
import { temporaryFolder } from '@rpsls/server/temporary-folder'
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest'
import { runProgram } from './run-command.ts'
import { serverForTest } from './server-for-test.ts'
import { CLEAN_ENV, startServerProcess } from './server-process.ts'
import { skipWithout } from './skip-without.ts'

const inCheckout = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url))

let server
beforeAll(async () => {
  server = await startServerProcess(['--bot-wait', '0'])
})
afterAll(() => server.stop())

let env
beforeEach(() => {
  const home = temporaryFolder()
  env = { ...CLEAN_ENV, XDG_CONFIG_HOME: home, HOME: home, APPDATA: home }
})

function run(program, example, ...args) {
  const ended = new AbortController()
  onTestFinished(() => ended.abort())
  return runProgram(program, [inCheckout(example), server.url, ...args], {
    env,
    signal: ended.signal,
  })
}

async function annsRoom(settings) {
  const ann = connect(server.url, { name: 'Ann' })
  onTestFinished(() => ann.close())
  return { ann, code: (await ann.create({ settings })).code }
}

describe('the bot in JavaScript', () => {
  const runBot = (...args) => run(process.execPath, 'examples/bot.js', ...args)

  test('joins a room, and copies its opponent’s last gesture', async () => {
    const { ann, code } = await annsRoom({ target: 2 })
    const hers = ['scissors', 'rock', 'lizard']
    const [printed, { rounds }] = await Promise.all([
      runBot(code),
      playMatch(ann, { choose: () => hers.shift() }),
    ])
    expect(rounds.map(({ moves }) => moves[1].gesture)).toEqual(['rock', 'scissors', 'rock'])
    expect(printed).toEqual({ status: 0, stdout: 'Copycat 2, opponent 1\n', stderr: '' })
  })

  test('finds a match through the queue', async () => {
    const stdout = expect.stringMatching(/^Copycat (3, opponent [0-2]|[0-2], opponent 3)\n$/)
    expect(await runBot()).toEqual({ status: 0, stdout, stderr: '' })
  })

  test('is the same program from run to run, and two copies at once are two that finish', async () => {
    const patient = await serverForTest(['--bot-wait', '3600'])
    const copy = () =>
      runProgram(process.execPath, [inCheckout('examples/bot.js'), patient.url], { env })
    for (const matches of [1, 2]) {
      const printed = await Promise.all([copy(), copy()])
      expect(printed.map(({ stdout }) => stdout).join()).toMatch('Copycat 3, opponent')
      const both = Array(2).fill({ name: 'Copycat', program: true, matches })
      expect((await patient.json('api/leaderboard')).leaders).toMatchObject(both)
    }
  })

  test('is shown in the docs as it is', () => {
    const read = (path) => readFileSync(inCheckout(path), 'utf8')
    expect(read('docs/library.md')).toContain(read('examples/bot.js'))
  })
})

describe('the league of bots', () => {
  const league = (...args) => run(process.execPath, 'examples/league.js', ...args)

  test('is hosted, played by three files, and watched', async () => {
    const args = [inCheckout('examples/league.js'), server.url, 'host', '3']
    const host = spawn(process.execPath, args)
    onTestFinished(() => void host.kill())
    const lines = createInterface({ input: host.stdout })[Symbol.asyncIterator]()
    const [, code] = /^The code is (\w{6})\./.exec((await lines.next()).value)
    const always = (gesture) => {
      const file = join(server.data, `${gesture}.mjs`)
      writeFileSync(file, `export default () => ({ choose: () => '${gesture}' })`)
      return file
    }
    const files = [inCheckout('examples/counter.js'), always('rock'), always('scissors')]
    const [fan, ...bots] = await Promise.all([
      league('watch', code),
      ...files.map((file) => league('join', code, file)),
    ])
    // Each has one bye, which is worth a point.
    const table = ['1. counter, points: 3', '2. rock, points: 2', '3. scissors, points: 1']
    expect(fan).toEqual({ status: 0, stdout: `${table.join('\n')}\n`, stderr: '' })
    expect(bots[1]).toEqual({ status: 0, stdout: 'rock is number 2 of 3.\n', stderr: '' })
    for (const row of table) expect((await lines.next()).value).toBe(row)
    expect((await lines.next()).done).toBe(true)
  })

  test('says why it was refused', async () => {
    const stderr = expect.stringMatching(/^No party has that code.*\n$/)
    expect(await league('watch', '222222')).toEqual({ status: 1, stdout: '', stderr })
  })
})

describe('the player in Python', () => {
  // Debian's packages are for the system's Python, which need not be the first on the path.
  const python = ['/usr/bin/python3', 'python3', 'python'].find(
    (program) => spawnSync(program, ['-c', 'import socketio, requests']).status === 0,
  )
  const runPlayer = (...args) => run(python, 'examples/player.py', ...args)
  beforeEach((context) => {
    const packages = 'python3-socketio python3-requests python3-websocket'
    skipWithout(context, python, `Python with socketio (on Debian: apt-get install ${packages})`)
  })

  test('plays the server’s bot', async () => {
    const stdout = expect.stringMatching(
      /^(Round \d+: \w+ against \w+\n){3,}Python \d, opponent \d\n$/,
    )
    expect(await runPlayer()).toEqual({ status: 0, stdout, stderr: '' })
  })

  test('plays our client through a restart of the server, and both agree', async () => {
    const { ann, code } = await annsRoom({ variant: 'classic' })
    async function choose() {
      if (ann.state.table.room.match.round === 2) {
        await ann.until(({ table }) => table.room.match.commitments[1])
        await server.kill()
        await server.restart()
      }
      return 'paper'
    }
    const [{ status, stdout }, { room, rounds }] = await Promise.all([
      runPlayer(code),
      playMatch(ann, { choose }),
    ])
    const [hers, its] = room.match.score
    const lines = rounds.map(
      ({ number, moves }) => `Round ${number}: ${moves[1].gesture} against paper`,
    )
    expect(stdout.trim().split('\n')).toEqual([...lines, `Python ${its}, opponent ${hers}`])
    expect(status).toBe(0)
  })

  test('says why it was refused', async () => {
    const stderr = expect.stringMatching(/^No room has that code/)
    expect(await runPlayer('BBBBBB')).toEqual({ status: 1, stdout: '', stderr })
  })
})
