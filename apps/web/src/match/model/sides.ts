import { cutText } from '@rpsls/protocol'
import { bySeat, otherSeat, type Pair, type Seat } from '@rpsls/rules'
import { isolated, words } from '../../words/words.ts'
import type { MatchModel } from './model.ts'

/** One of the two players, as this viewer should see them. */
export interface Side {
  seat: Seat
  /** Never the same as the other side's, and safe to put in a sentence. */
  name: string
  /** For messages that are worded differently for the viewer. */
  who: 'you' | 'other'
  /** What the badge shows; null for a bot. */
  initial: string | null
  score: number
}

type View = Pick<MatchModel, 'players' | 'viewer' | 'score'>

/** A person gets their seat's number if they could pass for the other player, a bot or "You". */
export function namesOf(players: View['players']): Pair<string> {
  const { you, computer, namesake } = words.scoreboard
  const fold = (name = '') => name.normalize('NFKC').toLowerCase()
  return bySeat((seat) => {
    const { name = '', bot = null } = players[seat] ?? {}
    if (bot !== null) return computer
    const taken = [you, computer, players[otherSeat(seat)]?.name].map((other) => fold(other))
    const safe = isolated(name)
    return taken.includes(fold(name)) ? namesake({ name: safe, number: seat + 1 }) : safe
  })
}

function initialOf(name = ''): string {
  // `cutText` loads Unicode's tables, which would be the slowest step of drawing the first screen.
  const isAscii = /^[ -~]*$/.test(name)
  return (isAscii ? name.charAt(0) : cutText(name, { characters: 1, codePoints: 16 })).toUpperCase()
}

export function sideOf({ players, viewer, score }: View, seat: Seat): Side {
  const [own, other] = [players[seat], players[otherSeat(seat)]]
  const letter = initialOf(own?.name)
  const isShared = !other?.bot && letter === initialOf(other?.name)
  const initial = own?.bot ? null : isShared ? String(seat + 1) : letter
  const who = seat === viewer ? 'you' : 'other'
  return { seat, name: namesOf(players)[seat], who, initial, score: score[seat] }
}

/** Left and right. A player is always on the left. */
export function sidesOf(view: View): Pair<Side> {
  const left = view.viewer ?? 0
  return [sideOf(view, left), sideOf(view, otherSeat(left))]
}
