import '@fontsource-variable/bricolage-grotesque/wght.css'
import '../ui/styles/theme.css'
import '../ui/styles/base.css'
import '../ui/styles/controls.css'
import './unstarted.css'
import { mount } from 'svelte'
import { APP_ROOT } from '../device/addresses.ts'
import { storageKey, tabStorage } from '../device/storage.ts'
import { outlastTranslators } from '../device/translators.ts'
import App from './App.svelte'

const unstarted = document.getElementById('unstarted')

// The newest things that the game needs. Without them it would start, and break in mid-match.
if ('Segmenter' in Intl && 'toReversed' in [] && CSS.supports('width', '1cqw')) {
  mount(App, { target: document.body })
  unstarted?.remove()
  outlastTranslators()
  if (tabStorage.get(storageKey('search'))) {
    void import('../lobby/search.ts').then(({ search }) => search.resume())
  }
} else unstarted?.classList.add('too-old')

// Only HTTPS and localhost have service workers. Offline or refused, the game works as it is.
if (import.meta.env.PROD && 'serviceWorker' in navigator) {
  addEventListener('load', () => {
    navigator.serviceWorker.register(`${APP_ROOT}sw.js`).catch(() => undefined)
  })
}
