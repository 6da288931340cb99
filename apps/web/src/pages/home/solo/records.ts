import * as v from 'valibot'
import { Saved } from '../../../device/saved.svelte.ts'
import type { MatchModel } from '../../../match/model/model.ts'

const count = v.fallback(v.pipe(v.number(), v.integer(), v.minValue(0)), 0)

/** Against the computer, on this device. */
export const records = new Saved('records', {
  played: count,
  won: count,
  streak: count,
  bestStreak: count,
  bestRun: count,
})

export function countMatch({ result, viewer, rounds }: MatchModel): void {
  if (!result || result.cheated) return
  const before = records.now
  const isWon = result.winner === viewer
  const streak = isWon ? before.streak + 1 : 0

  let { bestRun } = before
  let run = 0
  for (const { winner } of rounds) {
    run = winner === viewer ? run + 1 : 0
    bestRun = Math.max(bestRun, run)
  }
  records.set({
    played: before.played + 1,
    won: before.won + Number(isWon),
    streak,
    bestStreak: Math.max(before.bestStreak, streak),
    bestRun,
  })
}
