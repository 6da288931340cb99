// The workspace's packages are not shipped, so the types that the library uses are copied in.
import { rmSync } from 'node:fs'
import { relative, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { rollup } from 'rollup'
import { dts } from 'rollup-plugin-dts'

const EMITTED = 'dist-declarations'

/** Where `tsc` has put the declarations of a source file. */
const emittedFor = (source) => resolve(EMITTED, relative('../..', source)).replace(/ts$/, 'd.ts')

const ourPackages = {
  name: 'our-packages',
  resolveId: (id) =>
    id.startsWith('@rpsls/') ? emittedFor(fileURLToPath(import.meta.resolve(id))) : null,
}

const entries = ['rules', 'bots', 'client', 'storage']
const bundle = await rollup({
  input: Object.fromEntries(entries.map((name) => [name, emittedFor(`src/library/${name}.ts`)])),
  external: ['valibot'],
  treeshake: { moduleSideEffects: false },
  plugins: [ourPackages, dts()],
})
rmSync('dist-types', { recursive: true, force: true })
await bundle.write({ dir: 'dist-types' })
rmSync(EMITTED, { recursive: true })
