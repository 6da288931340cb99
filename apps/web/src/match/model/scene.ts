import { bySeat, missesIn, type Pair, type Play, type Round, type Seat } from '@rpsls/rules'
import { labels, words } from '../../words/words.ts'
import { outcomeFor, type MatchModel, type Outcome, type ShownRound } from './model.ts'
import { gestureName, whyOf } from './narration.ts'
import { sideOf } from './sides.ts'

type Thrown = Play | 'sealed' | 'missed'
type Held = Thrown | 'empty' | 'fist'

/** What the stage shows. */
export interface Scene {
  /** By seat. */
  hands: Pair<Held>
  headline: string
  detail: string
  /** How it went for the viewer, if they played. */
  tone?: Outcome
  /** The round whose result this is. */
  round?: ShownRound
}

/** A result stays until the player's next move. */
export function sceneOf(match: MatchModel, hidesMove = false): Scene {
  const { viewer, ownMove, sealed, players } = match
  const { stage } = words
  // A bot has always sealed, so its face says more.
  const hands = bySeat<Held>((seat) => (sealed?.[seat] && !players[seat]?.bot ? 'sealed' : 'empty'))

  if (viewer !== null && ownMove) {
    const isHere = ownMove !== 'elsewhere'
    hands[viewer] = isHere && !hidesMove ? ownMove : 'sealed'
    // By turns the server has the move, unless it is still to be opened now that both are sealed.
    const isIn = match.settings.turnDays && (isHere || sealed?.includes(false))
    const detail = isHere || isIn ? stage.sealedDetail : stage.elsewhere
    return { hands, headline: isIn ? stage.thrown : stage.sealed, detail }
  }
  const last = match.rounds.at(-1)
  if (last) return resultScene(match, last)
  return viewer === null
    ? { hands, headline: words.scoreboard.round({ number: 1 }), detail: stage.firstMoves }
    : { hands, headline: stage.yourMove, detail: stage.begin }
}

/** A move stays sealed if the other side's time ran out, since it never had to be opened. */
export function thrownIn({ moves }: Round, seat: Seat): Thrown {
  return missesIn(moves)[seat] ? 'missed' : ((moves[seat].gesture as Play | null) ?? 'sealed')
}

function resultScene(match: MatchModel, round: ShownRound): Scene {
  const { stage } = words
  const { number, moves } = round
  const hands = bySeat((seat) => thrownIn(round, seat))
  const why = whyOf(match, round) ?? stage.both({ gesture: gestureName(moves[0].gesture) })
  if (match.viewer !== null) {
    const tone = outcomeFor(match.viewer, round)
    const detail = labels(why, round.overtaken && stage.overtaken)
    return { hands, round, tone, headline: stage[tone], detail }
  }
  if (round.winner === null) return { hands, round, headline: stage.draw, detail: why }
  const detail = stage.takes({ name: sideOf(match, round.winner).name, number })
  return { hands, round, headline: why, detail }
}
