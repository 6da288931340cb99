import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'svelte/compiler'
import { expect, test } from 'vitest'

const SOURCE = join(import.meta.dirname, '..')
const isText = (node) => ['Text', 'ExpressionTag'].includes(node?.type)
const isDrawn = (node) => node.data?.trim() !== '' && !/Comment|Declaration|Const/.test(node.type)

/** Where bare text begins or ends a block that comes and goes, by its place in the source. */
function looseTexts(node, owner = '') {
  if (typeof node !== 'object' || node === null) return []
  const isBranch = node.type === 'Fragment' && /^(If|Each|Await|Key)Block$/.test(owner)
  const drawn = isBranch ? node.nodes.filter(isDrawn) : []
  const inner = Object.values(node).flatMap((child) => looseTexts(child, node.type ?? owner))
  return [...new Set([drawn[0], drawn.at(-1)].filter(isText)), ...inner]
}

const looseIn = (source) =>
  looseTexts(parse(source, { modern: true }).fragment).map(({ start, end }) =>
    source.slice(start, end).trim(),
  )

// Svelte removes a block by walking from its first node to its last. If a translator has taken
// either out, it removes too little, or all that follows. Put such text in a <span>.
test('no block begins or ends with text that a translator could take out', () => {
  expect(looseIn('{#if a}<b>x</b> ·{:else}{b}{/if}')).toEqual(['·', '{b}'])
  const components = readdirSync(SOURCE, { recursive: true }).filter((path) =>
    path.endsWith('.svelte'),
  )
  const loose = components.flatMap((path) =>
    looseIn(readFileSync(join(SOURCE, path), 'utf8')).map((text) => `${path}: ${text}`),
  )
  expect(loose).toEqual([])
})
