import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { brotliCompressSync, gzipSync } from 'node:zlib'
import type { Plugin } from 'vite'

/** Writes compressed copies beside each script, style and picture, so the server compresses nothing. */
export function precompress(): Plugin {
  return {
    name: 'precompress',
    writeBundle({ dir = 'dist' }, bundle) {
      for (const [name, file] of Object.entries(bundle)) {
        if (!/\.(js|css|svg)$/.test(name)) continue
        const content = file.type === 'chunk' ? file.code : file.source
        writeFileSync(join(dir, `${name}.gz`), gzipSync(content, { level: 9 }))
        // On the pictures, Brotli would double the build's time.
        if (!name.endsWith('.svg'))
          writeFileSync(join(dir, `${name}.br`), brotliCompressSync(content))
      }
    },
  }
}
