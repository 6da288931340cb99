import { existsSync } from 'node:fs'
import { availableParallelism, cpus, totalmem } from 'node:os'
import { join } from 'node:path'
import { withCleanup } from './cleanup.ts'
import type { ServerName } from './dialects/dialects.ts'
import { Failure } from './failure.ts'
import type { Options } from './options.ts'
import { summarize } from './report/summary.ts'
import type { Bench, Readings } from './scenarios/scenario.ts'
import { SCENARIOS, type ScenarioName } from './scenarios/scenarios.ts'
import { bundlePrograms, findRelease, RIVALS_MODULES, type Programs } from './servers/programs.ts'

const RIVALS: ServerName[] = ['colyseus', 'boardgame']
const INSTALL_RIVALS = 'npm ci --prefix apps/bench/rivals'
const FETCH_RELEASE = 'git fetch --unshallow'

/** Yields each scenario as it ends, so that a later failure loses none. */
export async function* runScenarios(names: ScenarioName[], options: Options) {
  const wantsRelease = !options.url && (options.servers?.includes('release') ?? true)
  const release = wantsRelease ? await findRelease() : undefined
  const programs = { ...(await bundlePrograms()), release }
  const bench = { ...options, choose: chooser(options, programs), programs }
  for (const name of names) {
    const result = await withCleanup(() => runScenario(name, bench))
    if (result) yield result
  }
}

export function describeMachine(): string {
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`
  const processor = `${availableParallelism()} cores of ${cpus()[0]?.model.trim() ?? process.arch}`
  return `${processor}, ${memory}, ${process.platform}, Node ${process.versions.node}`
}

async function runScenario(name: ScenarioName, bench: Bench) {
  const startedAt = performance.now()
  const plan = await SCENARIOS[name](bench)
  if ('skipped' in plan) {
    console.error(`SKIPPED: ${name}, as ${plan.skipped}.`)
    return null
  }
  const { title, trials, goals, runsOnce } = plan
  const count = runsOnce ? 1 : bench.repeats
  const repeats: Readings[] = []
  for (let repeat = 1; repeat <= count; repeat++) {
    const readings: Readings = {}
    // Turn about, so that none always runs first.
    for (const trial of repeat % 2 === 1 ? trials : trials.toReversed()) {
      console.error(`${name} ${repeat}/${count}: ${trial.name}`)
      const file = `${name}-${trial.name}-${repeat}`.replaceAll(' ', '-')
      const profile = bench.profile === undefined ? null : join(bench.profile, file)
      Object.assign(readings, await withCleanup(() => trial.run(profile)))
    }
    repeats.push(readings)
  }
  const seconds = Math.round((performance.now() - startedAt) / 1000)
  return { name, title, seconds, ...summarize(repeats, goals) }
}

function chooser({ servers, url }: Options, { release }: Programs): Bench['choose'] {
  if (url) return () => ['rpsls']
  /** What would bring a server that is missing. */
  const cureFor = (name: ServerName) => {
    if (name === 'release') return release ? null : FETCH_RELEASE
    return RIVALS.includes(name) && !existsSync(RIVALS_MODULES) ? INSTALL_RIVALS : null
  }
  for (const name of servers ?? []) {
    const cure = cureFor(name)
    if (cure) throw new Failure(`${name} is not installed. Run: ${cure}`)
  }
  return (usual) =>
    servers ??
    usual.filter((name) => {
      const cure = cureFor(name)
      if (cure) console.error(`SKIPPED: ${name}. To install it: ${cure}`)
      return !cure
    })
}
