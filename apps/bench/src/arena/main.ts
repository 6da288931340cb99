import { writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { ROUND_LIMIT, VARIANTS, type Variant } from '@rpsls/rules'
import { Command, InvalidArgumentError, Option } from 'commander'
import { ArenaError } from './arena-error.ts'
import { CONTESTANTS, FIELDS } from './field.ts'
import { loadGuest } from './guest.ts'
import { priorsModule } from './priors.ts'
import { readStudies } from './recordings.ts'
import { costTable, crossTable, replayTable } from './reports.ts'

const PARTS = ['table', 'replay', 'cost'] as const
const PRIORS_FILE = new URL('priors.ts', import.meta.resolve('@rpsls/bots/master'))

interface Options {
  bot?: string[]
  variant?: Variant
  only?: (typeof PARTS)[number]
  field?: keyof typeof FIELDS
  rounds: number
  matches: number
}

const program = new Command('pnpm arena')
  .description('Plays bots against each other, and against recorded people')
  .argument('[folder]', 'recorded games, as .txt files; without it there is no replay', asPath)
  .option('--bot <module>', 'a bot of your own; may be repeated', addPath)
  .addOption(new Option('--variant <variant>', 'one variant only').choices(VARIANTS))
  .addOption(new Option('--only <part>', 'one part only').choices(PARTS))
  .addOption(
    new Option('--field <field>', 'one group of opponents only').choices(Object.keys(FIELDS)),
  )
  .option('--rounds <count>', 'rounds in a match', asCount, ROUND_LIMIT)
  .option('--matches <count>', 'matches for each pairing', asCount, 3)
  .action(compete)

program
  .command('fit')
  .description("fit master's priors to recorded games, and write them into its source")
  .argument('<folder>', 'recorded games, as .txt files', asPath)
  .action((folder: string) => {
    writeFileSync(PRIORS_FILE, priorsModule(readStudies(folder)))
    console.log(`Wrote ${fileURLToPath(PRIORS_FILE)}`)
  })

async function compete(folder: string | undefined, options: Options): Promise<void> {
  const { only, field, rounds, matches } = options
  if (only === 'replay' && !folder) throw new ArenaError('Replay needs the folder of the games.')
  const studies = folder && readStudies(folder)
  const guests = await Promise.all((options.bot ?? []).map(loadGuest))
  const contestants = [...guests, ...CONTESTANTS]
  const fields = field ? { [field]: FIELDS[field] } : FIELDS
  const wants = (part: Options['only']) => (only ?? part) === part

  if (wants('table')) {
    for (const variant of options.variant ? [options.variant] : VARIANTS) {
      console.log(crossTable(contestants, { ...fields, guests }, { variant, rounds, matches }))
    }
  }
  if (wants('cost')) console.log(costTable(contestants))
  if (wants('replay')) {
    console.log(studies ? replayTable(contestants, studies) : 'No folder was given, so no replay.')
  }
}

// A package script runs in the repository's root. INIT_CWD is where it was typed.
function asPath(typed: string): string {
  return resolve(process.env.INIT_CWD ?? '', typed)
}

function addPath(typed: string, earlier: string[] = []): string[] {
  return [...earlier, asPath(typed)]
}

function asCount(typed: string): number {
  if (/^\s*[1-9]\d{0,5}\s*$/.test(typed)) return Number(typed)
  throw new InvalidArgumentError('It must be a whole number from 1 to 999999.')
}

try {
  await program.parseAsync()
} catch (error) {
  if (!(error instanceof ArenaError)) throw error
  program.error(`error: ${error.message}`)
}
