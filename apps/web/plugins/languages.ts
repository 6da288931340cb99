import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { Plugin } from 'vite'
import { catalogues } from './catalogues.ts'
import { moduleOf } from './messages.ts'

const SOURCE = join(import.meta.dirname, '../src')
const INDEX = 'virtual:languages'
const PART = /words_(\w+)_(first|rest)\.js$/
/** `words.home`, or `{ home, menu } = words`. */
const MENTION = /(?<!typeof )\bwords\.(\w+)|\{([^{}]*)\} = words\b(?!\.)/g
const STATIC_IMPORT = /^\s*(?:import|export) (?!type )[^'"(]*'(\.[^']+\.(?:ts|svelte))'/gm

/** The sections of the catalogue that are named by a file, or by any that loads with it. */
function sectionsNamedFrom(entry: string): Set<string> {
  const [files, named] = [new Set([entry]), new Set<string>()]
  for (const file of files) {
    const code = readFileSync(file, 'utf8')
    for (const [, path = ''] of code.matchAll(STATIC_IMPORT)) files.add(join(dirname(file), path))
    for (const [, one, some] of code.matchAll(MENTION)) {
      for (const name of (one ?? some ?? '').split(/\W+/)) named.add(name)
    }
  }
  return named
}

/**
 * Makes two files of each language, compiled so that the page carries no ICU parser: what the first
 * screen says, and the rest. Code that loads later is made to wait for the rest.
 */
export function languages(): Plugin {
  const all = catalogues()
  const first = sectionsNamedFrom(join(SOURCE, 'app/main.ts'))
  // The first screen calls its player "You", and has no use for the many generated names.
  first.delete('animals')
  const loader = (code: string, part: string) => `() => import('virtual:/words_${code}_${part}.js')`
  return {
    name: 'languages',
    enforce: 'post',
    resolveId: (id) => (id === INDEX || PART.test(id) ? `\0${id.replace('\0', '')}` : null),
    load(id) {
      if (id === `\0${INDEX}`) {
        const rows = Object.keys(all).map(
          (code) => `${code}: [${loader(code, 'first')}, ${loader(code, 'rest')}]`,
        )
        return `export default { ${rows.join()} }`
      }
      const [, code = '', part] = PART.exec(id) ?? []
      const sections = Object.entries(all[code] ?? {}).filter(
        ([name]) => name !== 'unstarted' && first.has(name) === (part === 'first'),
      )
      return part ? moduleOf(code, Object.fromEntries(sections)) : null
    },
    transform(code, id) {
      if (!id.includes('/web/src/') || !/\.(ts|svelte)$/.test(id)) return null
      // The catalogue starts empty, and the chosen language fills it.
      if (id.endsWith('/words/en.ts')) return { code: 'export default {}', map: null }
      const waiting = code.replace(
        /\bimport\(\s*(["'][^"']+["'])\s*\)/g,
        'wordsForLater().then(() => import($1))',
      )
      const loading = `\nimport { restOfWords as wordsForLater } from ${JSON.stringify(join(SOURCE, 'words/language.ts'))}`
      return waiting === code ? null : { code: waiting + loading, map: null }
    },
  }
}
