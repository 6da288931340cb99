import MessageFormat from '@messageformat/core'
import compileModule from '@messageformat/core/lib/compile-module.js'
import type { Plugin } from 'vite'
import en from '../src/words/en.ts'

/** Puts the catalogue's compiled messages in its place, so that the page carries no ICU parser. */
export function messages(): Plugin {
  return {
    name: 'messages',
    enforce: 'pre',
    load(id) {
      if (!id.endsWith('/web/src/words/en.ts')) return null
      // A message with no parameters needs no function.
      return compileModule(new MessageFormat(en.app.language), en).replaceAll(': () => "', ': "')
    },
  }
}
