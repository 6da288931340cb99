import { execFile } from 'node:child_process'
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect, onTestFinished, test } from 'vitest'

const BENCH = fileURLToPath(new URL('../../bench', import.meta.url))

/** Runs the benchmark with a temporary folder of its own, where relative paths go too. */
function bench(flags) {
  const folder = mkdtempSync(join(tmpdir(), 'bench-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const args = ['--import', 'tsx', 'src/load/main.ts', ...flags.split(' ')]
  const env = { ...process.env, TMPDIR: folder, INIT_CWD: folder }
  return new Promise((resolve) => {
    execFile(process.execPath, args, { cwd: BENCH, env }, (error, stdout, stderr) => {
      resolve({ exitCode: error?.code ?? 0, stdout, stderr, folder })
    })
  })
}

test('plays against ours and bare socket.io, compares them, and cleans up', async () => {
  const { exitCode, stdout, stderr, folder } = await bench(
    'closed --servers rpsls,bare,old-client --matches 4 --first-to 1 --repeats 1 --seconds 0.3 --warm-up 0 --json --chart chart.svg',
  )
  expect(exitCode, stderr).toBe(0)

  const [{ subjects, comparisons }] = JSON.parse(stdout).scenarios
  expect(subjects.map(({ name }) => name)).toEqual(['rpsls', 'bare', 'old-client'])
  for (const { figures } of subjects) expect(figures.rounds.median).toBeGreaterThanOrEqual(4)
  const [ours, bare] = subjects.map(({ figures }) => figures.cpu.median)
  expect(comparisons).toMatchObject([
    { against: 'bare', atMost: 1.3, value: { median: ours / bare }, isMet: ours / bare <= 1.3 },
  ])
  // Only today's client takes patches.
  const [patched, , whole] = subjects.map(({ figures }) => figures.bytes.median)
  expect(patched).toBeGreaterThan(0)
  expect(patched).toBeLessThan(whole / 2)
  expect(readFileSync(join(folder, 'chart.svg'), 'utf8')).toMatch(/^<svg[^]*>rpsls<[^]*>bare</)
  expect(readdirSync(folder).filter((name) => name.startsWith('rpsls-'))).toEqual([])
})

test('refuses a bad flag in one line', async () => {
  const { exitCode, stdout, stderr } = await bench('--matches lots')
  expect([exitCode, stdout]).toEqual([2, ''])
  expect(stderr).toMatch(/^bench: .*--matches.*a whole number.*\n$/)
})
