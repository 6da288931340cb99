import { BOT_LEVELS, DEFAULT_SETTINGS, VARIANTS } from '@rpsls/rules'
import type { Command } from 'commander'
import type { GamesFlags } from './games.ts'
import type { Flags } from './plan.ts'

const ROOM = 'the link or the code of a room or a party'
const SERVER = "the server's address (default: RPSLS_SERVER, or http://localhost:3000)"
const PLAIN = 'print and read whole lines, as with no terminal'

const terminal = () => import('./run.ts')

export function addTerminalCommands(program: Command): void {
  const { variant, target, moveSeconds } = DEFAULT_SETTINGS
  program
    .command('play')
    .description('play a match in the terminal: against a bot, or in a room or a party on a server')
    .argument('[link]', ROOM)
    .option('--server <url>', SERVER)
    .option('--create', 'make a room, and show its invite')
    .option('--quick', 'play whoever is waiting, or else a bot')
    .option('--bot <level>', `${BOT_LEVELS.join(', ')}; with --quick also none (default: random)`)
    .option('--variant <variant>', `${VARIANTS.join(' or ')} (default: ${variant})`)
    .option('--target <wins>', `first to this many wins, or none (default: ${String(target)})`)
    .option('--time-limit <seconds>', 'end the match after this long (default: none)')
    .option('--move-seconds <seconds>', `time to answer a person's move (default: ${moveSeconds})`)
    .option('--stake <text>', 'what is being decided')
    .option('--listed', 'show the room in the lobby, and rate it')
    .option('--turn-days <days>', 'play by turns, with this long for each (default: live)')
    .option('--against <rival>', 'challenge a rival, by name or id, with no link')
    .option('--entrust', 'hand each move to the server, so that it counts if you quit')
    .option('--name <name>', 'your name, which is kept for next time')
    .option('--guest', 'be a new player, and keep nothing')
    .option('--plain', PLAIN)
    .action(async (link: string | undefined, flags: Flags) => {
      await (await terminal()).run('play', link, flags)
    })

  program
    .command('watch')
    .description('follow a room or a party in the terminal')
    .argument('<link>', ROOM)
    .option('--server <url>', SERVER)
    .option('--plain', PLAIN)
    .action(async (link: string, flags: Flags) => {
      await (await terminal()).run('watch', link, flags)
    })

  program
    .command('games')
    .description('list your matches under way, your results and your rivals')
    .option('--server <url>', SERVER)
    .option('--decline <code>', "say no to a rival's challenge")
    .option('--withdraw <code>', 'close a room of yours that nobody has taken up')
    .option('--rival <rival>', 'list your matches against one rival, by name or id')
    .option('--drop <rival>', 'drop a rival, who then needs a link to challenge you')
    .action(async (flags: GamesFlags) => {
      await (await import('./games.ts')).showGames(flags)
    })
}
