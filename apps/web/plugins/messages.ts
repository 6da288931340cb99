import MessageFormat from '@messageformat/core'
import compileModule from '@messageformat/core/lib/compile-module.js'
import type { Plugin } from 'vite'
import en from '../src/words/en.ts'

/** A parameter that is passed to no formatter, or else a string, in which none is looked for. */
const PLAIN_PARAMETER = /"(?:\\.|[^"\\])*"|(?<!\(|\(locale, )\b(d\.\w+)/g

/** The source of a function that takes what `formatters` gives, and returns the messages. */
export function compiled(language: string, messages: object): string {
  const body = compileModule(new MessageFormat(language), { ...messages })
    .replace(/^import .*$/gm, '')
    .replace('export default', 'return')
    .replace(/(?<=plural\(d\.\w+, \d+, )\w+/g, 'category')
    .replace(/(?<=(?:number|Format)\(|Percent\(d\.\w+, )"[\w-]+"/g, 'locale')
    .replace(PLAIN_PARAMETER, (text, parameter?: string) => (parameter ? `shown(${text})` : text))
    // The first date format is slow to make, and most visits show no date.
    .replace(/var dtf = (.*);([^]*?)dtf\./g, '$2$1.')
    // A message with no parameters needs no function.
    .replaceAll(': () => "', ': "')
  return `({ category, locale, number, numberPercent, plural, select, shown }) => {${body}}`
}

/** Makes a module of messages. It imports nothing, so that it is one request. */
export function moduleOf(language: string, messages: object): string {
  return `export const url = import.meta.url\nexport default ${compiled(language, messages)}`
}

/** For tests, which have no page to load a language: puts compiled English in the catalogue's place. */
export function messages(): Plugin {
  const english = `import { formatters } from './formatters.ts'
    export default (${compiled('en', en)})(formatters('en'))`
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
