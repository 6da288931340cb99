import MessageFormat from '@messageformat/core'
import compileModule from '@messageformat/core/lib/compile-module.js'
import type { Plugin } from 'vite'
import en from '../src/words/en.ts'

/** A module whose default export is the messages, ready to call. */
export function compiled(catalogue: object): string {
  const format = new MessageFormat(en.app.language)
  // A message with no parameters needs no function.
  return compileModule(format, { ...catalogue }).replaceAll(': () => "', ': "')
}

/** Puts the catalogue's compiled messages in its place, so that the page carries no ICU parser. */
export function messages(): Plugin {
  return {
    name: 'messages',
    enforce: 'pre',
    load: (id) => (id.endsWith('/web/src/words/en.ts') ? compiled(en) : null),
  }
}
