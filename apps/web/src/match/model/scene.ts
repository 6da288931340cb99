import { bySeat, missesIn, type Pair, type Play, type Seat } from '@rpsls/rules'
import { isolated, labels, words } from '../../words/words.ts'
import { outcomeFor, type MatchModel, type Outcome, type ShownRound } from './model.ts'
import { finalScore, gestureName, whyOf } from './narration.ts'
import { sideOf } from './sides.ts'

export type Face = Play | 'empty' | 'sealed' | 'missed'

/** What the stage shows. */
export interface Scene {
  /** By seat. */
  faces: Pair<Face>
  headline: string
  detail: string
  /** How it went for the viewer, if they played. */
  tone?: Outcome
  /** The round whose result this is. */
  round?: ShownRound
}

/** A result stays until the player's next move. */
export function sceneOf(match: MatchModel, hidesMove = false): Scene {
  const { viewer, ownMove, sealed } = match
  const { stage } = words
  const faces = bySeat<Face>((seat) => (sealed?.[seat] ? 'sealed' : 'empty'))

  if (viewer !== null && ownMove) {
    const isHere = ownMove !== 'elsewhere'
    faces[viewer] = isHere && !hidesMove ? ownMove : 'sealed'
    return { faces, headline: stage.sealed, detail: isHere ? stage.sealedDetail : stage.elsewhere }
  }
  const last = match.rounds.at(-1)
  if (last) return resultScene(match, last)
  return viewer === null
    ? { faces, headline: words.scoreboard.round({ number: 1 }), detail: stage.firstMoves }
    : { faces, headline: stage.yourMove, detail: stage.begin }
}

/** The last hands, under the result of the whole match. */
export function closingScene(match: MatchModel): Scene {
  const scene = sceneOf(match)
  const ending = match.result && words.finale.ending(match.result)
  const why = ending || (scene.round && whyOf(match, scene.round))
  const detail = isolated(match.settings.stake) || (why ?? '')
  return { ...scene, headline: finalScore(match), detail, tone: undefined }
}

function resultScene(match: MatchModel, round: ShownRound): Scene {
  const { stage } = words
  const { number, moves } = round
  const shown = (seat: Seat) => (moves[seat].gesture as Play | null) ?? 'sealed'
  const faces = bySeat<Face>((seat) => (missesIn(moves)[seat] ? 'missed' : shown(seat)))
  const why = whyOf(match, round) ?? stage.both({ gesture: gestureName(moves[0].gesture) })
  if (match.viewer !== null) {
    const tone = outcomeFor(match.viewer, round)
    const detail = labels(why, round.overtaken && stage.overtaken)
    return { faces, round, tone, headline: stage[tone], detail }
  }
  if (round.winner === null) return { faces, round, headline: stage.draw, detail: why }
  const detail = stage.takes({ name: sideOf(match, round.winner).name, number })
  return { faces, round, headline: why, detail }
}
