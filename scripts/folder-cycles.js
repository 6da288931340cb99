import { cruise } from 'dependency-cruiser'
import rules from '../.dependency-cruiser.js'
import { cyclesAmongFolders } from './folder-graph.js'

// Fails if folders under the given roots import each other. The import rules' own check of folders
// misses a circle that leaves a folder from one subfolder and comes back into another.

const { enhancedResolveOptions, ...options } = rules.options
const roots = process.argv.slice(2)
const includeOnly = `^(${roots.join('|')})/`
const { output } = await cruise(roots, { ...options, includeOnly }, enhancedResolveOptions)
const imports = output.modules
  .filter(({ source }) => !source.endsWith('.test.ts'))
  .flatMap(({ source, dependencies }) => dependencies.map(({ resolved }) => [source, resolved]))

for (const cycle of cyclesAmongFolders(imports)) {
  console.error('These imports make a circle of folders:')
  for (const [from, to] of cycle) console.error(`  ${from} -> ${to}`)
  process.exitCode = 1
}
