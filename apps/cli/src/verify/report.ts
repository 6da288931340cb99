import { cleanText, cutText, NAME_LIMIT, readReceipt } from '@rpsls/protocol'
import {
  bySeat,
  checkReceipt,
  type Receipt,
  type ReceiptCheck,
  type ReceiptFault,
} from '@rpsls/rules'
import { parseSavedJson } from './decode.ts'
import { unreadable, type Source } from './source.ts'

export interface Report {
  isSound: boolean
  text: string
}

const ENDINGS: Record<string, string> = {
  target: 'the target was reached',
  round_limit: 'the round limit was reached',
  time: 'time ran out',
  resigned: 'the loser resigned',
  forfeit: 'the loser missed two rounds running',
  abandoned: 'both players missed two rounds running',
  idle: 'nobody moved for thirty minutes',
  stopped: 'its party stopped it',
}

/** Throws a `Failure` if the bytes are no receipt at all. */
export function reportOn({ bytes, matchId }: Source): Report {
  const reading = readReceipt(parseSavedJson(bytes))
  if (reading.kind === 'unreadable') throw unreadable(reading.message)
  if (reading.kind === 'malformed') return unsound(reading.fault)
  const { receipt } = reading
  if (matchId !== null && receipt.id !== matchId) {
    return unsound({ where: 'id', message: 'this is not the match that the link names' })
  }
  const check = checkReceipt(receipt)
  return check.sound ? sound(receipt, check) : unsound(check.fault)
}

function unsound({ where, message }: Pick<ReceiptFault, 'where' | 'message'>): Report {
  const fault = message.startsWith(`${where} `) ? message : `${where}: ${message}`
  return { isSound: false, text: `Unsound: ${fault}.` }
}

function sound(receipt: Receipt, check: ReceiptCheck & { sound: true }): Report {
  const { players, score, result } = receipt
  const names = bySeat(
    (seat) => cutText(cleanText(players[seat].name), NAME_LIMIT) || `Seat ${seat}`,
  )
  const outcome = result.winner === null ? 'Nobody won' : `${names[result.winner]} won`
  const ending = endingOf(receipt)
  const unchecked = [
    ...(check.missedRounds > 0 ? [`${rounds(check.missedRounds)} decided by a miss`] : []),
    ...(check.isEndingProved ? [] : [`that ${ending}`]),
    'who played, their names, the times, the stake and the other settings',
  ]
  const lines = [
    `Sound: ${names[0]} ${score.join(':')} ${names[1]}. ${outcome}: ${ending}.`,
    ...(result.cheated ? ['The match is marked as cheated, and counts for nothing.'] : []),
    `Checked: both openings in ${rounds(check.verifiedRounds)}, each round's winner, the score and the result.`,
    "Could not check, since they are the server's word:",
    ...unchecked.map((item) => `  - ${item}`),
  ]
  return { isSound: true, text: lines.join('\n') }
}

function endingOf({ result: { reason }, settings: { turnDays } }: Receipt): string {
  if (reason !== 'idle' || !turnDays) return ENDINGS[reason] ?? reason
  return `nobody moved for ${turnDays === 1 ? 'a day' : `${turnDays} days`}`
}

function rounds(count: number): string {
  return count === 1 ? '1 round' : `${count} rounds`
}
