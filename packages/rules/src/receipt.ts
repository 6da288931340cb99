import {
  faultInEnding,
  faultInRound,
  isKnownReason,
  type ClaimedEnding,
  type Fault,
} from './audit.ts'
import type { Standing } from './ending.ts'
import { IDLE_MS } from './match.ts'
import type { Player } from './player.ts'
import { addWin, isCheated, isOpenedByBoth, type Round, type Terms } from './round.ts'
import { bySeat, type Pair } from './seat.ts'
import type { Settings } from './settings.ts'

/** The record of a finished match, which anyone can check without the server. */
export interface Receipt {
  format: 'rpsls-receipt'
  version: 1
  id: string
  settings: Settings
  players: Pair<Player>
  /** ISO 8601. */
  startedAt: string
  endedAt: string
  rounds: Round[]
  score: Pair<number>
  result: ClaimedEnding & { cheated: boolean }
  rated: boolean
  /** The party's game that it was part of. */
  game?: string
}

export interface ReceiptFault extends Fault<Fault['code'] | ReceiptFaultCode> {
  /** A round, as in `round 3`, or a field, as in `score`. */
  where: string
  /** The round's number, if the fault is in one. */
  round?: number
}

type ReceiptFaultCode = 'shape' | 'players' | 'order' | 'score' | 'ending' | 'marks' | 'times'

export type ReceiptCheck =
  | { sound: false; fault: ReceiptFault }
  | {
      sound: true
      /** Rounds in which both openings were checked. */
      verifiedRounds: number
      /** Rounds with a miss, which only the server can vouch for. */
      missedRounds: number
      /** False if the ending rests on the server's word: a clock, or a resignation. */
      isEndingProved: boolean
    }

/** Whether a match may be rated. A pair's earlier matches that day can still rule it out. */
export function isRateable({ settings, players, rounds }: Omit<Receipt, 'rated'>): boolean {
  return settings.listed && players.every(({ bot }) => bot === null) && rounds.some(isOpenedByBoth)
}

/** Replays a well-formed receipt by the rules, and reports the first thing that does not follow. */
export function checkReceipt(receipt: Receipt): ReceiptCheck {
  const fault = faultInPlayers(receipt) ?? faultInPlay(receipt) ?? faultInClaims(receipt)
  if (fault) return { sound: false, fault }
  const verifiedRounds = receipt.rounds.filter(isOpenedByBoth).length
  const { reason } = receipt.result
  return {
    sound: true,
    verifiedRounds,
    missedRounds: receipt.rounds.length - verifiedRounds,
    isEndingProved: reason === 'target' || reason === 'round_limit',
  }
}

function faultInPlayers({ players }: Receipt): ReceiptFault | null {
  if (players[0].id === players[1].id)
    return at('players', 'players', 'both seats hold the same player')
  if (players[0].bot !== null)
    return at('players', 'players', 'seat 0 is a bot, but a bot takes seat 1')
  return null
}

function faultInPlay({
  id,
  settings,
  players,
  rounds,
  score,
  result,
}: Receipt): ReceiptFault | null {
  const terms: Terms = { settings, bots: bySeat((seat) => players[seat].bot !== null) }
  let standing = null as Standing | null
  for (const [index, round] of rounds.entries()) {
    const fault = faultInTurn(terms, id, standing, round)
    if (fault) return { ...fault, where: `round ${index + 1}`, round: index + 1 }
    const before = standing?.score ?? [0, 0]
    standing = {
      score: addWin(before, round.winner),
      last: round,
      previous: standing?.last ?? null,
    }
  }

  const counted = standing?.score ?? [0, 0]
  if (counted[0] !== score[0] || counted[1] !== score[1]) {
    return at(
      'score',
      'score',
      `it is given as ${score.join(':')}, but the rounds make ${counted.join(':')}`,
    )
  }
  if (!isKnownReason(result.reason))
    return at('result.reason', 'ending', 'no match ends for that reason')
  const fault = faultInEnding(terms, standing, result)
  return fault ? at('result', 'ending', fault) : null
}

function faultInTurn(
  terms: Terms,
  id: string,
  before: Standing | null,
  round: Round,
): Fault<ReceiptFault['code']> | null {
  if (round.number !== (before?.last.number ?? 0) + 1) {
    const message = `it is numbered ${round.number}, so a round is missing or out of order`
    return { code: 'order', message }
  }
  const overrun = faultInEnding(terms, before, null)
  if (overrun) return { code: 'ending', message: `before it, ${overrun}` }
  return faultInRound(terms, id, round)
}

function faultInClaims(receipt: Receipt): ReceiptFault | null {
  const { settings, rounds, result } = receipt
  if (result.cheated !== rounds.some(isCheated)) {
    return at(
      'result.cheated',
      'marks',
      `it is ${String(result.cheated)}, but the rounds say otherwise`,
    )
  }
  if (receipt.rated && !isRateable(receipt)) {
    return at(
      'rated',
      'marks',
      'only a listed match between two people, with a round opened, is rated',
    )
  }
  const lastedMs = Date.parse(receipt.endedAt) - Date.parse(receipt.startedAt)
  if (lastedMs < 0) return at('endedAt', 'times', 'the match ends before it starts')
  const clockMs = { time: (settings.timeLimitSeconds ?? 0) * 1000, idle: IDLE_MS }[result.reason]
  if (clockMs !== undefined && lastedMs < clockMs) {
    return at('endedAt', 'times', `the match is too short to have ended by ${result.reason}`)
  }
  return null
}

function at(where: string, code: ReceiptFaultCode, message: string): ReceiptFault {
  return { where, code, message }
}
