import type { ThrowSummary } from '@rpsls/protocol'
import {
  tallyOf,
  type GameEnding,
  type Named,
  type PartySettings,
  type ThrowOutcome,
} from '@rpsls/rules'
import { gestureName } from '../../../match/model/narration.ts'
import { nameInText } from '../../../words/names.ts'
import { isolated, labels, words } from '../../../words/words.ts'

function listOf(items: string[]): string {
  return new Intl.ListFormat(words.app.language).format(items)
}

export function namesIn(players: Named[]): string {
  return listOf(players.map(nameInText))
}

/** Such as "Knockout · First to 2 · Winner picks the film". */
export function termsOf({ format, variant, target, pick, stake }: PartySettings): string {
  const goal =
    format === 'throwdown' ? words.party.picks[pick] : words.scoreboard.target({ target })
  const game = variant !== 'rpsls' && words.variants[variant]
  return labels(words.party.formats[format].name, goal, game, isolated(stake))
}

export function stageName({ format }: PartySettings, stage: number, stages: number | null): string {
  const say = words.party.stage
  if (stages === null) return say.match({ stage })
  const named = format === 'knockout' && [say.final, say.semis, say.quarters][stages - stage]
  return named || say.numbered({ stage, stages })
}

/** Such as "Fatima wins". */
export function verdictOf(
  settings: PartySettings,
  first: Named[],
  endedBy: GameEnding | null,
): string {
  const say = words.party.verdict
  const [winner] = first
  if (!winner) return endedBy === 'host' ? say.stopped : say.nobody
  if (first.length > 1)
    return first.length > 2 ? say.manyShare : say.shared({ names: namesIn(first) })
  return (isForLoser(settings) ? say.picked : say.wins)({ name: nameInText(winner) })
}

export function isForLoser({ format, pick }: PartySettings): boolean {
  return format === 'throwdown' && pick === 'loser'
}

/** Who stays in after a throw, and why. */
export function whyTheyStay(
  { variant }: PartySettings,
  { counts, missed, stays }: ThrowOutcome | ThrowSummary,
): { headline: string; detail: string } {
  const say = words.party.throw
  const thrown = Object.values(counts).filter(Boolean).length
  const gestures = stays.filter((each) => each !== null)
  if (thrown === 0) return { headline: say.allStay, detail: say.nobodyThrew }
  if (stays.length === thrown + Number(missed > 0))
    return { headline: say.allStay, detail: say.level }
  const [first] = gestures
  if (!first) return { headline: say.missesStay, detail: say.missScores }
  const { beat, lost } = tallyOf(variant, counts, first)
  const headline = say.stay({ count: gestures.length, gestures: listOf(gestures.map(gestureName)) })
  return {
    headline,
    detail: gestures.length > 1 ? say.sameScore({ score: beat - lost }) : say.why({ beat, lost }),
  }
}
