import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { brotliCompressSync, gzipSync } from 'node:zlib'
import { gzipAsync } from '@gfx/zopfli'
import type { Plugin } from 'vite'

/** What every first visit waits for is worth Zopfli, which is slow but saves 3%. */
const FIRST_LOAD = /\/(index-|words_\w+_first)/

/** Writes compressed copies beside each script, style and picture, so the server compresses nothing. */
export function precompress(): Plugin {
  return {
    name: 'precompress',
    async writeBundle({ dir = 'dist' }, bundle) {
      for (const [name, file] of Object.entries(bundle)) {
        if (!/\.(js|css|svg)$/.test(name)) continue
        const content = Buffer.from(file.type === 'chunk' ? file.code : file.source)
        const gzipped = FIRST_LOAD.test(name)
          ? await gzipAsync(content, {})
          : gzipSync(content, { level: 9 })
        writeFileSync(join(dir, `${name}.gz`), gzipped)
        // On the pictures, Brotli would double the build's time.
        if (!name.endsWith('.svg'))
          writeFileSync(join(dir, `${name}.br`), brotliCompressSync(content))
      }
    },
  }
}
