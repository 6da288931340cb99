import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { optimize } from 'svgo'
import type { Plugin } from 'vite'
import { ANIMALS } from '../../../packages/protocol/src/player-name.ts'
import { PICTURES } from '../src/ui/pictures.ts'

const require = createRequire(import.meta.filename)
const EMOJI = '@iconify-json/fluent-emoji'

/** The animals whose emoji goes by another name. */
const LIKENESSES: Record<string, string> = {
  alpaca: 'llama',
  bee: 'honeybee',
  cat: 'cat-face',
  dingo: 'dog-face',
  dragon: 'dragon-face',
  hare: 'rabbit-face',
  ibex: 'goat',
  jaguar: 'leopard',
  monkey: 'monkey-face',
  mouse: 'mouse-face',
  raven: 'blackbird',
  rhino: 'rhinoceros',
  robin: 'bird',
  tiger: 'tiger-face',
  wallaby: 'kangaroo',
  yak: 'ox',
}

const FACES = ANIMALS.map((name) => name.toLowerCase()).map(
  (animal) => [`face-${animal}`, LIKENESSES[animal] ?? animal] as const,
)

/** A hundredth of the 32 units across is finer than any screen shows them. */
function shrunk(svg: string): string {
  return optimize(svg, { floatPrecision: 2 }).data
}

/**
 * Makes a file of each Fluent Emoji that the page uses, and a style rule that shows it. So a
 * picture costs no script, and is fetched when first shown. Styles may also say `url(@pictures/…)`.
 */
export function pictures(): Plugin {
  const { version } = require(`${EMOJI}/package.json`) as { version: string }
  const folder = join(import.meta.dirname, '../node_modules/.cache/pictures', version)
  const all = [...Object.entries(PICTURES), ...FACES]
  const rules = all.map(
    ([name]) => `[data-picture='${name}'] { background-image: url('@pictures/${name}.svg') }\n`,
  )

  function unpack() {
    const index = join(folder, 'index.json')
    // The package is one file of 100 MB.
    const recipe = JSON.stringify([all, String(shrunk)])
    if (existsSync(index) && readFileSync(index, 'utf8') === recipe) return
    const { icons } = JSON.parse(readFileSync(require.resolve(`${EMOJI}/icons.json`), 'utf8')) as {
      icons: Record<string, { body: string } | undefined>
    }
    mkdirSync(folder, { recursive: true })
    for (const [name, emoji] of all) {
      const body = icons[emoji]?.body
      if (!body) throw new Error(`${EMOJI} has no "${emoji}" for the picture "${name}".`)
      const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">${body}</svg>`
      writeFileSync(join(folder, `${name}.svg`), shrunk(svg))
    }
    writeFileSync(index, recipe)
  }

  return {
    name: 'pictures',
    enforce: 'pre',
    config: () => ({ resolve: { alias: { '@pictures': folder } } }),
    buildStart: unpack,
    transform: (css, id) => (id.endsWith('/styles/theme.css') ? css + rules.join('') : null),
  }
}
