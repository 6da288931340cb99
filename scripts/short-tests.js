import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join, sep } from 'node:path'
import { root } from './workspace.js'

/** The test files that have no long case, which a soak would only repeat. */
export function shortTests() {
  const inside = (folder, options) =>
    existsSync(join(root, folder))
      ? readdirSync(join(root, folder), options).map((name) => join(folder, name))
      : []
  return ['apps', 'packages']
    .flatMap((group) => inside(group))
    .flatMap((workspace) => ['src', 'test', 'processes'].map((part) => join(workspace, part)))
    .flatMap((folder) => inside(folder, { recursive: true }))
    .filter((file) => /(?<!\.soak)\.test\.ts$/.test(file))
    .filter((file) => !readFileSync(join(root, file), 'utf8').includes('process.env.SOAK'))
    .map((file) => file.replaceAll(sep, '/'))
}
