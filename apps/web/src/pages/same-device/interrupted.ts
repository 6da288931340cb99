import { bySeat } from '@rpsls/rules'
import type { MatchModel } from '../../match/model/model.ts'
import type { DuelPlan } from '../../play/duel.svelte.ts'

// A match in progress is kept in the history entry, which a reload and Forward bring back.

export function interruptedDuel(): DuelPlan | undefined {
  return (history.state as { duel?: DuelPlan } | null)?.duel
}

export function noteProgress({ players, settings, rounds, result }: MatchModel): void {
  // A client holds only the latest rounds, and part of a match would give a false score.
  const isWhole = !result && (rounds[0]?.number ?? 1) === 1
  const names = bySeat((seat) => players[seat]?.name ?? '')
  const played = rounds.map(({ moves }) => bySeat((seat) => moves[seat].gesture ?? ''))
  const state = isWhole ? { duel: { names, settings, played } } : null
  // Safari limits how often a page may write this.
  if (JSON.stringify(state) !== JSON.stringify(history.state)) history.replaceState(state, '')
}
