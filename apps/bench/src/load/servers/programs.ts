import { existsSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { connect } from '@rpsls/client/socket'
import { build, stop } from 'esbuild'
import { scratchFolder } from '../cleanup.ts'

const pathTo = (relative: string) => fileURLToPath(new URL(relative, import.meta.url))

export const RPSLS = pathTo('../../../../../bin/rpsls.js')
export const RIVALS_MODULES = pathTo('../../../rivals/node_modules')

const SOURCES = {
  probe: pathTo('probe.ts'),
  bare: pathTo('bare.ts'),
  audience: pathTo('../driver/audience.ts'),
  neighbour: pathTo('../driver/neighbour.ts'),
  colyseus: pathTo('../../../rivals/colyseus.js'),
  boardgame: pathTo('../../../rivals/boardgame.js'),
}

interface Release {
  command: string
  library(entry: 'client'): Promise<{ connect: typeof connect }>
}

export type Programs = Record<keyof typeof SOURCES, string> & { release?: Release }

/** The last release, built on first use. A shallow clone has none. */
export async function findRelease(): Promise<Release | undefined> {
  const script = new URL('../../../../../scripts/release.js', import.meta.url)
  return ((await import(script.href)) as { findRelease: typeof findRelease }).findRelease()
}

/** Bundles what runs in other processes as ours is bundled, so none carries a TypeScript loader. */
export async function bundlePrograms(): Promise<Programs> {
  const folder = scratchFolder()
  await build({
    entryPoints: SOURCES,
    outdir: folder,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    format: 'esm',
    platform: 'node',
    target: 'node20.19',
    external: ['@colyseus/*', 'boardgame.io/*'],
    banner: {
      js: "const require = process.getBuiltinModule('module').createRequire(import.meta.url);",
    },
  })
  await stop()
  if (existsSync(RIVALS_MODULES))
    symlinkSync(RIVALS_MODULES, join(folder, 'node_modules'), 'junction')
  const bundles = Object.keys(SOURCES).map((name) => [name, join(folder, `${name}.mjs`)])
  return Object.fromEntries(bundles) as Programs
}
