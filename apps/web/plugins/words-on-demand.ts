import type { Plugin } from 'vite'
import en from '../src/words/en.ts'
import { compiled } from './messages.ts'

const SECTION = 'virtual:words/'
/** `words.home`, or `{ home, menu } = words`. */
const MENTION = /\bwords\.(\w+)|\{([^{}]*)\} = words\b(?!\.)/g

/**
 * Keeps words out of the first load until code that says them arrives. The catalogue starts
 * empty, and each file is made to import the sections that it names, which fill it.
 */
export function wordsOnDemand(): Plugin {
  const sections: Record<string, object> = en
  let catalogue = ''
  return {
    name: 'words-on-demand',
    apply: 'build',
    enforce: 'post',
    configResolved: ({ root }) => void (catalogue = `${root}/src/words/en.ts`),
    resolveId: (id) => (id.startsWith(SECTION) ? id : null),
    load(id) {
      if (!id.startsWith(SECTION)) return null
      const name = id.slice(SECTION.length)
      const fill = `import all from ${JSON.stringify(catalogue)}\nall.${name} =`
      return compiled(sections[name] ?? {}).replace('export default', () => fill)
    },
    transform(code, id) {
      if (id === catalogue) return 'export default {}'
      if (!id.includes('/web/src/') || !/\.(ts|svelte)$/.test(id)) return null
      const named = [...code.matchAll(MENTION)].flatMap(([, one, some]) =>
        (one ?? some ?? '').split(/\W+/),
      )
      const used = Object.keys(sections).filter((name) => named.includes(name))
      const imports = used.map((name) => `\nimport '${SECTION}${name}'`)
      return { code: code + imports.join(''), map: null }
    },
  }
}
