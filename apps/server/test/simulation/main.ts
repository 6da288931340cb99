import { parseArgs } from 'node:util'
import { simulate } from './simulate.ts'

const USAGE = 'Usage: pnpm simulate [--party] [--seeds <count>] [--from <seed>] | --replay <seed>'

function readOptions() {
  try {
    const text = { type: 'string' }
    const options = { seeds: text, from: text, replay: text, party: { type: 'boolean' } }
    return Object.fromEntries(
      Object.entries(parseArgs({ options }).values).map(([name, value]) => {
        if (value === true) return [name, value]
        if (!/^\d{1,9}$/.test(value.replaceAll(/[,_]/g, ''))) {
          throw new Error(`--${name} must be a whole number.`)
        }
        return [name, Number(value.replaceAll(/[,_]/g, ''))]
      }),
    )
  } catch (error) {
    console.error(`${error.message}\n${USAGE}`)
    process.exit(2)
  }
}

function trace(ms, ...words) {
  const texts = words.map((word) => (typeof word === 'string' ? word : JSON.stringify(word)))
  console.log(`${(ms / 1000).toFixed(3).padStart(10)}  ${texts.join(' ')}`)
}

const {
  party: isParty,
  replay,
  seeds = replay === undefined ? 1000 : 1,
  from = replay ?? 1,
} = readOptions()
let [failed, matches] = [0, 0]
for (let seed = from; seed < from + seeds; seed++) {
  const { violations, receipts } = await simulate(
    seed,
    replay === undefined ? { isParty } : { isParty, trace },
  )
  matches += receipts.length
  if (violations.length > 0) {
    failed += 1
    console.log(`Seed ${seed} failed. ${violations[0]}`)
  }
  if ((seed - from + 1) % 5000 === 0) console.log(`${seed - from + 1} seeds so far`)
}
console.log(`${seeds} seeds, ${matches} matches, ${failed} failed.`)
process.exitCode = failed > 0 ? 1 : 0
