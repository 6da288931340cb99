import { cleanText, cutText, NAME_LIMIT, readPartyRecord } from '@rpsls/protocol'
import { gesturesOf, labelOf, outcomeOf, stayersOf, type PartyRecord } from '@rpsls/rules'
import { verifyThrowdown } from '../library/rules.ts'
import { unreadable, type Source } from './source.ts'
import { counted, soundText, unsound, type Report } from './wording.ts'

const MATCH_ID = /^[\da-f]{24}$/

/** By how the game ended: what the throws don't prove. */
const ENDINGS = {
  play: null,
  lot: 'that the lot was fair',
  walkover: 'that the others left',
  host: 'that the host stopped the game',
}

export function reportOnParty(json: unknown, { matchId, server }: Source): Report {
  const reading = readPartyRecord(json)
  if (reading.kind === 'unreadable') throw unreadable(reading.message)
  if (reading.kind === 'malformed') return unsound(reading.fault)
  const { record } = reading
  if (matchId !== null && record.id !== matchId) {
    return unsound({ where: 'id', message: 'this is not the game that the link names' })
  }
  const verdict = verifyThrowdown(record)
  if (verdict.status === 'unsound') return unsound(verdict)
  if (verdict.status === 'unreadable') return { isSound: null, text: matchesIn(record, server) }
  return { isSound: true, text: throwsIn(record, verdict.seals) }
}

function throwsIn(record: PartyRecord, seals: string[]): string {
  const { settings, players, throws, winner, endedBy } = record
  const moves = throws.flatMap((each) => each.moves)
  const left = moves.filter((move) => move.left).length
  const missed = moves.filter((move) => !move.left && move.gesture === null).length
  const opened = moves.filter(({ gesture }) => gesture !== null).length
  const picked = winner
    ? `${namesIn(record)(winner)} was picked as the ${settings.pick}`
    : 'Nobody was picked'
  const throwLines = throws.flatMap((each, at) => {
    const outcome = outcomeOf(settings, each.moves)
    const thrown = gesturesOf(settings.variant).flatMap((gesture) =>
      outcome.counts[gesture] ? `${outcome.counts[gesture]} ${labelOf(gesture)}` : [],
    )
    if (outcome.missed > 0) thrown.push(`${outcome.missed} too late`)
    return [
      `Throw ${each.number}: ${thrown.join(', ')}. Still in: ${stayersOf(each.moves, outcome).length}.`,
      `Seal ${each.number}: ${seals[at] ?? ''}`,
    ]
  })
  return soundText(
    [
      `Sound: a throwdown of ${players.length} players. ${picked}, after ${counted(throws.length, 'throw')}.`,
      ...throwLines,
      `Checked: ${counted(opened, 'opening')}, who stayed in after each throw, the places and the result.`,
    ],
    [
      missed > 0 && `that ${counted(missed, 'move')} came too late`,
      left > 0 && `that ${counted(left, 'player')} left during a throw`,
      ENDINGS[endedBy],
      'that these are the seals which the players were shown: compare them with yours',
      'who played, their names, the times, the stake and the other settings',
    ],
  )
}

/** The moves of the other formats are in the receipts of their matches. */
function matchesIn(record: PartyRecord, server: Source['server']): string {
  const { settings, players, pairings } = record
  const nameOf = namesIn(record)
  const matches = pairings.flatMap(({ stage, players: pair, match, score }) =>
    match && score && MATCH_ID.test(match)
      ? `  Stage ${stage}: ${pair.map(nameOf).join(` ${score.join(':')} `)} · ${server ?? ''}/m/${match}`
      : [],
  )
  const unplayed = pairings.filter(({ by }) => by === 'walkover' || by === 'lot').length
  return [
    `Not checked: this game of ${counted(players.length, 'player')} is a ${settings.format}, whose record holds no moves.`,
    matches.length > 0
      ? `They are in the receipts of its matches. Give rpsls verify each link${server ? '' : ", after the server's address"}:`
      : 'No match was played in it.',
    ...matches,
    `The draw is the server's word${unplayed > 0 ? `, as is each walkover and lot (${unplayed})` : ''}.`,
  ].join('\n')
}

function namesIn({ players }: PartyRecord): (playerId: string | null) => string {
  const names = new Map<string | null, string>(players.map(({ id, name }) => [id, name]))
  return (id) => cutText(cleanText(names.get(id) ?? ''), NAME_LIMIT) || 'A player'
}
