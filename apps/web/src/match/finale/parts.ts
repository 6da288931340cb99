// A file of its own, so that the bundler can leave the ending out of the first load.
export { default as Ending } from './Ending.svelte'
export { default as Podium } from './Podium.svelte'
export { closingScene } from './verdict.ts'
