import { execFileSync } from 'node:child_process'
import { cpSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { root } from './workspace.js'

test('a checkout with no history has no release', () => {
  const cwd = mkdtempSync(join(tmpdir(), 'rpsls-'))
  onTestFinished(() => rmSync(cwd, { recursive: true }))
  for (const path of ['bin', 'scripts', 'package.json']) {
    cpSync(join(root, path), join(cwd, path), { recursive: true })
  }
  const script = "console.log(await (await import('./scripts/release.js')).findRelease())"
  const options = { cwd, env: { PATH: process.env.PATH }, encoding: 'utf8' }
  const printed = execFileSync(process.execPath, ['--input-type=module', '-e', script], options)
  expect(printed).toBe('undefined\n')
})
