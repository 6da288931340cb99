import { refuse, type Command, type Reply } from '@rpsls/protocol'
import {
  isGesture,
  needsLot,
  NO_STALEMATE,
  outcomeOf,
  pick,
  sealOf,
  stalemateAfter,
  stayersOf,
  throwCommitment,
  type GameEnding,
  type PartySettings,
  type ThrownMove,
} from '@rpsls/rules'
import type { Game, Throwdown, World } from './party.ts'

export type ThrowCommand = Command<'party:commit' | 'party:reveal'>

const NOT_IN = refuse('not_seated', { message: 'You are not in this throw.', detail: 'not_in' })

export function firstThrow(players: string[], settings: PartySettings, now: number): Throwdown {
  const blank = { stalemate: NO_STALEMATE, places: {}, last: null, picked: null }
  return { ...blank, ...throwAmong(players, 1, settings, now) }
}

/** An opening that comes with a commitment is checked now, and counts once reveals start. */
export function takeMove(
  { id: game, throwdown }: Game,
  { variant }: PartySettings,
  player: string,
  { payload }: ThrowCommand,
): Reply<{ throwdown: Throwdown }> {
  const { round, gesture, salt } = payload
  if (game !== payload.game || round !== throwdown?.round) return refuse('stale')
  const at = throwdown.moves.findIndex((move) => move.player === player && !move.left)
  const held = throwdown.moves[at]
  if (!held) return NOT_IN

  let { commitment } = held
  if ('commitment' in payload) {
    if (commitment === null && throwdown.phase === 'reveal') return refuse('stale')
    if ((commitment ??= payload.commitment) !== payload.commitment)
      return refuse('already_committed')
  } else if (throwdown.phase === 'commit') return refuse('too_early')

  let move = commitment === held.commitment ? held : { ...held, commitment }
  if (gesture !== undefined && salt !== undefined) {
    if (!isGesture(variant, gesture)) return refuse('illegal_gesture')
    const opened = throwCommitment({ game, round, player, gesture, salt })
    if (opened !== commitment) return refuse('bad_reveal')
    if (move.gesture === null) move = { ...move, gesture, salt }
  } else if ((gesture ?? salt) !== undefined) {
    const field = gesture === undefined ? 'gesture' : 'salt'
    return refuse('bad_request', { field, message: `${field} is required to open a move.` })
  }
  const moves = throwdown.moves.with(at, move)
  return { ok: true, throwdown: move === held ? throwdown : { ...throwdown, moves } }
}

/** Nobody waits for a player who has left. Their commitment stays, since the seal may cover it. */
export function withoutThrower(throwdown: Throwdown, player: string): Throwdown {
  const leave = (move: ThrownMove) => (move.player === player ? { ...move, left: true } : move)
  return { ...throwdown, moves: throwdown.moves.map(leave) }
}

/** Moves on to the reveals, the next throw or the end, if the moves or the clock say so. */
export function runThrows(throwdown: Throwdown, settings: PartySettings, world: World): Throwdown {
  const { moves, phase, deadline, picked } = throwdown
  if (picked) return throwdown
  const playing = moves.filter(({ left }) => !left)
  if (playing.length === 1) return withPicked(throwdown, playing[0]?.player ?? '', 'walkover')
  const owes = ({ commitment, gesture }: ThrownMove) =>
    phase === 'commit' ? commitment === null : commitment !== null && gesture === null
  if (world.now < deadline && playing.some(owes)) return throwdown
  if (phase === 'reveal') return endThrow(throwdown, settings, world)
  const revealBy = world.now + settings.moveSeconds * 1000
  const closed = { phase: 'reveal', deadline: revealBy, seal: sealOf(moves) } as const
  return runThrows({ ...throwdown, ...closed }, settings, world)
}

function endThrow(before: Throwdown, settings: PartySettings, world: World): Throwdown {
  const { round, moves, seal } = before
  const outcome = outcomeOf(settings, moves)
  const stayers = stayersOf(moves, outcome)
  world.log.push({ number: round, moves })
  const after = {
    ...before,
    ...throwAmong(stayers, round + 1, settings, world.now),
    stalemate: stalemateAfter(before.stalemate, moves, stayers),
    places: placesAfter(before, stayers),
    last: { round, ...outcome, seal: seal ?? '', stillIn: stayers.length },
  }
  if (stayers.length > 1 && !needsLot(after.stalemate)) return after
  return withPicked(after, pick(world.random, stayers), stayers.length > 1 ? 'lot' : 'play')
}

function throwAmong(players: string[], round: number, settings: PartySettings, now: number) {
  const moves = players.map((player) => ({ player, commitment: null, gesture: null, salt: null }))
  const deadline = now + settings.moveSeconds * 1000
  return { round, phase: 'commit', deadline, seal: null, moves } as const
}

function withPicked(throwdown: Throwdown, player: string, by: GameEnding): Throwdown {
  const places = { ...placesAfter(throwdown, [player]), [player]: 1 }
  return { ...throwdown, places, picked: { player, by } }
}

/** All who go out together share the place behind those who stay. */
function placesAfter({ places, moves }: Throwdown, stayers: string[]): Throwdown['places'] {
  const staying = new Set(stayers)
  const out = moves.filter(({ player }) => !staying.has(player))
  return { ...places, ...Object.fromEntries(out.map(({ player }) => [player, stayers.length + 1])) }
}
