import { NAME_LIMIT, STAKE_LIMIT, type Games, type OpenGame, type PastMatch } from '@rpsls/protocol'
import type { Player } from '@rpsls/rules'
import { inert } from './inert.ts'
import { roomLink } from './links.ts'
import { asClock, joined } from './narration.ts'

const RESULTS_SHOWN = 10

export function gameLines(server: string, { games, recent, rivals, partial }: Games): string[] {
  const section = (title: string, lines: string[]) =>
    lines.length > 0 ? [title, ...lines.map((line) => `  ${line}`)] : []
  const lines = [
    ...section(
      'Under way',
      games.map((game) => openLine(server, game)),
    ),
    ...section('Results', resultLines(server, recent.slice(0, RESULTS_SHOWN))),
    ...section(
      'Rivals',
      rivals.map(({ player, wins, losses, draws }) =>
        inert(
          joined([nameOf(player), `${wins}:${losses}`, draws > 0 && `${draws} drawn`, player.id]),
        ),
      ),
    ),
  ]
  if (partial) return [...lines, 'The server cannot look up results and rivals right now.']
  return lines.length > 0 ? lines : ['No games yet. Start one with: rpsls play --create']
}

export function resultLines(server: string, matches: PastMatch[]): string[] {
  return matches.map(({ id, opponent, stake, score, won, endedAt }) =>
    joined([
      inert(endedAt).slice(0, 'yyyy-mm-dd'.length),
      `${won === null ? 'No winner' : won ? 'Won' : 'Lost'} ${inert(score.join(':'))} against ${nameOf(opponent)}`,
      inert(stake, STAKE_LIMIT),
      `${server}m/${encodeURIComponent(inert(id))}`,
    ]),
  )
}

function openLine(server: string, game: OpenGame): string {
  const { code, stake, score, status, yourTurn, leftMs } = game
  const name = game.opponent ? nameOf(game.opponent) : 'an opponent'
  const standing = {
    playing: `${yourTurn ? 'Your turn against' : 'Waiting for'} ${name}, at ${inert(score.join(':'))}`,
    waiting: yourTurn ? `Your turn against ${name}` : `Waiting for ${name}`,
    invited: `${name} challenges you`,
    declined: `${name} has declined`,
  }[status]
  const left = leftMs !== null && `${asClock(leftMs)} left`
  return joined([standing, inert(stake, STAKE_LIMIT), left, roomLink(server, code)])
}

function nameOf({ name, bot }: Player): string {
  return inert(bot ? `Computer (${bot})` : name, NAME_LIMIT)
}
