#!/usr/bin/env node
import './check-node.js'

// Importing it would load parts that no command needs at the start.
const { existsSync } = process.getBuiltinModule('node:fs')

const bundle = new URL('../apps/cli/dist/main.js', import.meta.url)

if (existsSync(bundle)) await import(bundle.href)
else {
  console.error('rpsls is not built yet. Run `npm start` or `npm test` once in its folder.')
  process.exitCode = 1
}
