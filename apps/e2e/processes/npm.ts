import { delimiter, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { runProgram } from './run-command.ts'
import { CLEAN_ENV } from './server-process.ts'

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url))

/** The environment of a user's shell: these folders lead its path, and the checkout's are not on it. */
export function shellEnv(...first) {
  const rest = process.env.PATH.split(delimiter).filter((each) => !each.includes('node_modules'))
  const PATH = [...first, ...rest].join(delimiter)
  return {
    ...CLEAN_ENV,
    // The way to the registry may need them.
    NODE_EXTRA_CA_CERTS: process.env.NODE_EXTRA_CA_CERTS,
    PATH,
    npm_config_user_agent: undefined,
    npm_config_engine_strict: undefined,
  }
}

export async function npm(args, cwd) {
  const env = shellEnv()
  const shell = process.platform === 'win32'
  const { status, stdout, stderr } = await runProgram('npm', args, { cwd, env, shell })
  if (status !== 0) throw new Error(`npm ${args.join(' ')} failed:\n${stderr}`)
  return stdout
}

/** Packs what is built already, since other tests are running it, and gives the tarball's path. */
export async function pack(folder) {
  const name = await npm(['pack', '--ignore-scripts', '--pack-destination', folder], ROOT)
  return join(folder, name.trim())
}
