import type { Plugin } from 'vite'
import { ICONS } from '../src/ui/icons.ts'

const SHAPES = '@fortawesome/fontawesome-free/svgs-full/solid'

/** Adds each icon's shape to the theme, where it costs no script. */
export function iconShapes(): Plugin {
  const rules = Object.entries(ICONS).map(
    ([name, file]) => `[data-icon='${name}'] { --shape: url('${SHAPES}/${file}.svg') }\n`,
  )
  return {
    name: 'icon-shapes',
    enforce: 'pre',
    transform: (css, id) => (id.endsWith('/styles/theme.css') ? css + rules.join('') : null),
  }
}
