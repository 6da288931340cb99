import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { playRound, rawPlayer, startFriends } from '@rpsls/server/raw-player'
import { temporaryFolder } from '@rpsls/server/temporary-folder'
import { describe, expect, onTestFinished, test } from 'vitest'
import { FLAGS } from '../../../scripts/kept-flags.js'
import { npm, ROOT, shellEnv } from './npm.ts'
import { rpsls, runProgram } from './run-command.ts'
import { RPSLS } from './server-process.ts'

const NEEDS = 'Node 20 from 20.19, or Node 22.12 or newer'
const complaint = (version) => `rpsls needs ${NEEDS}, and this is ${version}.`

describe('the version of Node', () => {
  function playOn(version, more = '') {
    const pretend = `Object.defineProperty(process.versions, 'node', { value: '${version}' });${more}`
    return runProgram(process.execPath, [`--import=data:text/javascript,${pretend}`, RPSLS, 'rock'])
  }
  const played = { status: 0, stdout: expect.stringContaining('You: Rock') }

  test('is the same in the manifest and the manual', () => {
    const read = (path) => readFileSync(join(ROOT, path), 'utf8').replace(/\s+/g, ' ')
    expect(JSON.parse(read('package.json')).engines.node).toBe('^20.19 || >=22.12')
    for (const page of ['README.md', 'docs/installing.md']) expect(read(page)).toContain(NEEDS)
  })

  test.each(['20.19.0', '22.12.0', '23.0.0'])('may be %s', async (version) => {
    expect(await playOn(version)).toEqual({ ...played, stderr: '' })
  })

  test.each(['20.18.3', '22.11.0'])('gets a warning if it is %s', async (version) => {
    const stderr = `${complaint(version)} Trying anyway.\n`
    expect(await playOn(version)).toEqual({ ...played, stderr })
  })

  test('is refused if the command cannot run on it', async () => {
    const refused = { status: 1, stdout: '', stderr: `${complaint('21.7.3')}\n` }
    expect(await playOn('21.7.3', 'delete process.getBuiltinModule')).toEqual(refused)
  })
})

describe('npm start, when the shell drops its --', () => {
  test('names the flags that npm kept, and starts nothing', async () => {
    const flags = ['--host=127.0.0.1', '--port', '0', '--no-rate-limit']
    const saying = "npm kept --port, --host, --no-rate-limit for itself.*npm start '--' --port"
    await expect(npm(['start', ...flags], ROOT)).rejects.toThrow(new RegExp(saying))
  })

  test('looks for every flag that the server has', async () => {
    const { stdout } = await rpsls(['serve', '--help'])
    expect(FLAGS).toEqual(stdout.match(/(?<=^ {2})--[\w-]+/gm))
  })
})

// These fetch other versions of Node from npm, and install and build a checkout from nothing.
describe.runIf(process.env.SOAK && process.platform === 'linux')('a fresh checkout', () => {
  async function checkoutOn(version) {
    const [cwd, tools] = [temporaryFolder(), temporaryFolder()]
    const isMade = /^(node_modules|dist|dist-.*|\.turbo|\.git|test-results)$/
    cpSync(ROOT, cwd, { recursive: true, filter: (path) => !isMade.test(basename(path)) })
    const name = `node-linux-${process.arch}`
    await npm(['install', '--prefix', tools, `${name}@${version}`], tools)
    const options = { cwd, env: shellEnv(join(tools, 'node_modules', name, 'bin')) }
    expect((await runProgram('node', ['--version'], options)).stdout).toBe(`v${version}\n`)
    return options
  }

  test('starts on Node 22.12.0, and serves the page and a round', async () => {
    const options = await checkoutOn('22.12.0')
    const flags = ['--host', '127.0.0.1', '--port', '0', '--data', temporaryFolder()]
    // In a group of its own, so that the server ends with npm.
    const child = spawn('npm', ['start', '--', ...flags], { ...options, detached: true })
    const exited = once(child, 'close')
    onTestFinished(async () => {
      if (child.exitCode === null) process.kill(-child.pid, 'SIGKILL')
      await exited
    })
    let output = ''
    const url = await new Promise((resolve, reject) => {
      for (const stream of [child.stdout, child.stderr]) {
        stream.on('data', (text) => {
          const found = /Local: (\S+)\n/.exec((output += text))
          if (found) resolve(found[1])
        })
      }
      exited.then(() => reject(new Error(`It did not start:\n${output}`)), reject)
    })
    expect(output).not.toContain('rpsls needs')
    expect(await (await fetch(url)).text()).toContain('<script')
    const players = [await rawPlayer(url), await rawPlayer(url)]
    const game = await startFriends(null, { target: 1 }, players)
    await playRound(game, 1, 'paper', 'rock')
    const receipt = await (await fetch(new URL(`api/matches/${game.match}`, url))).json()
    expect(receipt.score).toEqual([1, 0])
  })

  test('says what it needs on Node 21, before it installs anything', async () => {
    const options = await checkoutOn('21.7.3')
    for (const script of ['start', 'test']) {
      const { status, stdout, stderr } = await runProgram('npm', [script], options)
      expect(stderr).toContain(complaint('21.7.3'))
      expect(stdout).not.toContain('Installing')
      expect(status).toBe(1)
    }
  })
})
