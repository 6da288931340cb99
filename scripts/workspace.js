// Runs before anything is installed, so it may import only what Node has built in.
import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import '../bin/check-node.js'

export const root = fileURLToPath(new URL('..', import.meta.url))

const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))
const installStamp = join(root, 'node_modules', '.installed-lockfile')

/** What npx is told, to install the workspace. The build tools are needed even in production. */
export const INSTALL = [
  ...['--yes', manifest.packageManager, 'install'],
  ...['--frozen-lockfile', '--prod=false', '--config.confirm-modules-purge=false'],
]

/** The options with which a child process finds the installed tools. */
export function toolOptions({ cwd = root, env = {} } = {}) {
  const bins = [cwd, root].map((folder) => join(folder, 'node_modules', '.bin'))
  const pathKey = Object.keys(process.env).find((key) => key.toUpperCase() === 'PATH') ?? 'PATH'
  return {
    cwd,
    // On Windows, installed tools are .cmd files, which only a shell can start.
    shell: process.platform === 'win32',
    env: {
      ...process.env,
      ...env,
      TURBO_TELEMETRY_DISABLED: '1',
      [pathKey]: [...bins, process.env[pathKey]].join(delimiter),
    },
  }
}

/** Runs an installed tool in the workspace, and returns its exit status. */
export function run(command, args, where) {
  const { status, error } = spawnSync(command, args, { ...toolOptions(where), stdio: 'inherit' })
  if (error) console.error(`Could not run ${command}: ${error.message}`)
  return status ?? 1
}

/** Installs if the lockfile has changed, then builds whatever is out of date. */
export function prepare(tasks = ['build', 'declarations']) {
  const lockfile = readFileSync(join(root, 'pnpm-lock.yaml'))
  const digest = createHash('sha256').update(lockfile).digest('hex')
  if (!existsSync(installStamp) || readFileSync(installStamp, 'utf8') !== digest) {
    console.log('Installing...')
    must('install', run('npx', INSTALL))
    writeFileSync(installStamp, digest)
  }
  must('build', run('turbo', ['run', ...tasks]))
}

function must(step, status) {
  if (status === 0) return
  console.error(`The ${step} failed. The lines above say why.`)
  process.exit(status)
}
