import MessageFormat from '@messageformat/core'
import compileModule from '@messageformat/core/lib/compile-module.js'
import type { Plugin } from 'vite'
import en from '../src/words/en.ts'

/** An expression for the messages, ready to call. It needs the names that `formatters` gives. */
function compiled(language: string, messages: object): string {
  return (
    compileModule(new MessageFormat(language), { ...messages })
      .replace(/^[^]*?export default /, '')
      .replace(/(?<=plural\(d\.\w+, \d+, )\w+/g, 'category')
      // A message with no parameters needs no function.
      .replaceAll(': () => "', ': "')
  )
}

/** Makes a module of messages. It imports nothing, so that it is one request. */
export function moduleOf(language: string, messages: object): string {
  const compile = `({ category, number, numberPercent, plural, select }) => (${compiled(language, messages)})`
  return `export const url = import.meta.url\nexport default ${compile}`
}

/** For tests, which have no page to load a language: puts compiled English in the catalogue's place. */
export function messages(): Plugin {
  const english = `import { formatters } from './formatters.ts'
    const { category, number, numberPercent, plural, select } = formatters('en')
    export default ${compiled('en', en)}`
  return {
    name: 'messages',
    enforce: 'pre',
    resolveId: (id, importer) =>
      id === './en.ts' && importer?.endsWith('/words.ts')
        ? importer.replace(/words\.ts$/, 'compiled.js')
        : null,
    load: (id) => (id.endsWith('/words/compiled.js') ? english : null),
  }
}
