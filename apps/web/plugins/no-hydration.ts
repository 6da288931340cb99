import type { Plugin } from 'vite'

const FLAG = /export let hydrating = false;([^]*?)\thydrating = value;/

/** No server renders the page. Told so, the minifier drops Svelte's code for taking over from one. */
export function noHydration(): Plugin {
  return {
    name: 'no-hydration',
    apply: 'build',
    transform(code, id) {
      if (!id.endsWith('/svelte/src/internal/client/dom/hydration.js')) return null
      if (!FLAG.test(code)) this.error('Svelte no longer declares `hydrating` as it did.')
      return code.replace(FLAG, 'export const hydrating = false;$1')
    },
  }
}
