import type { PartyMember } from '@rpsls/protocol'
import type { Named } from '@rpsls/rules'
import { nameInText } from '../../../words/names.ts'
import { isolated, labels, words } from '../../../words/words.ts'
import { isForLoser, namesIn, termsOf, verdictOf, whyTheyStay } from '../parts/wording.ts'

/** The one thing that a phone says while its player has nothing to play. */
export interface News {
  headline: string
  detail: string
  /** Whose face goes with it, if not the player's own. */
  face?: Named
}

export function newsOf(me: PartyMember, playerId: string, isSettled: boolean): News {
  const say = words.party.phone
  const { settings, lastThrow, team, waitingFor, ahead } = me
  if (me.phase === 'lobby')
    return { headline: say.joined, detail: labels(termsOf(settings), say.hostStarts) }
  if (isSettled) return endingOf(me, playerId)
  if (settings.format === 'throwdown' && lastThrow) return whyTheyStay(settings, lastThrow)
  if (me.room) return { headline: words.party.matchReady, detail: say.opponentComing }
  if (team) {
    const headline = say.team({ name: nameInText(team) })
    return { headline, detail: say.fans({ others: team.fans - 1 }), face: team }
  }
  if (me.phase === 'over') return { headline: say.gameOver, detail: '' }
  if (me.status !== 'in') {
    return settings.format === 'hill' ? say.outOfLine : { headline: say.late, detail: say.nextGame }
  }
  if (ahead !== null) {
    return ahead > 0
      ? { headline: say.ahead({ ahead }), detail: say.stayClose }
      : { headline: say.onHill, detail: say.awaitsChallenger }
  }
  const detail = waitingFor.length > 0 ? say.waitingFor({ names: namesIn(waitingFor) }) : ''
  return { headline: me.last?.by === 'bye' ? say.bye : say.soon, detail }
}

/** Says when something other than play decided the player's last pairing. */
export function howItWent({ last, room, phase }: PartyMember): string {
  if (!last || room || phase === 'lobby' || last.by === 'match') return ''
  if (last.by === 'bye') return words.party.phone.decided.bye
  const name = last.opponent ? nameInText(last.opponent) : ''
  return words.party.phone.decided[last.by]({ name, outcome: last.won ? 'won' : 'lost' })
}

/** Such as "9th of 22". */
export function standingOf({
  place,
  entrants,
  crowns,
  points,
  settings,
  phase,
}: PartyMember): string {
  const { party } = words
  const placed = place !== null && !isForLoser(settings) && party.phone.place({ place, entrants })
  const wins =
    settings.format === 'league' && phase !== 'lobby' && party.phone.wins({ wins: points })
  return labels(placed, wins, crowns && party.crowns({ crowns }))
}

function endingOf({ settings, winners, endedBy, place }: PartyMember, playerId: string): News {
  const say = words.party.verdict
  const [face] = winners
  const detail = labels(endedBy === 'lot' && say.byLot, isolated(settings.stake))
  if (face?.id === playerId && winners.length === 1) {
    return { headline: isForLoser(settings) ? say.youArePicked : say.youWin, detail }
  }
  return place === 1
    ? { headline: say.youShare, detail }
    : { headline: verdictOf(settings, winners, endedBy), detail, face }
}
