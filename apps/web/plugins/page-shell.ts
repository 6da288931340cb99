import type { Plugin } from 'vite'
import en, { unstarted } from '../src/words/en.ts'

/** Fills each `%key%` of index.html from the words, so that a translation reaches it too. */
export function pageShell(): Plugin {
  const shell: Record<string, string> = { ...en.app, ...unstarted }
  return {
    name: 'page-shell',
    transformIndexHtml: {
      order: 'pre',
      handler(html, { server }) {
        const filled = html.replace(/%(\w+)%/g, (blank, key: string) => shell[key] ?? blank)
        // The game's server sets the base for each path. Vite's own server does not.
        return server ? filled.replace('<base href="./"', '<base href="/"') : filled
      },
    },
  }
}
