import type { TableState } from '@rpsls/client'
import * as v from 'valibot'
import { Saved } from '../device/saved.svelte.ts'
import { outcomeFor } from '../match/model/model.ts'
import { sidesOf } from '../match/model/sides.ts'

const MATCHES_KEPT = 20

const finishedMatch = v.object({
  id: v.string(),
  opponent: v.string(),
  score: v.string(),
  outcome: v.picklist(['win', 'loss', 'draw']),
  endedAt: v.number(),
})

// The list is written back whole, so each match is judged alone and keeps fields we don't know.
const soundMatches = v.pipe(
  v.array(v.unknown()),
  v.transform((matches) => matches.filter((match) => v.is(finishedMatch, match))),
)

/** This device's online matches. */
export const matchHistory = new Saved('history', {
  /** Newest first. */
  finished: v.fallback(soundMatches, []),
  /** The room of a match that was still on, or still to start, when last seen. */
  running: v.fallback(v.nullable(v.string()), null),
})

let noted: string | undefined

export function remember({ room, seat }: Pick<TableState, 'room' | 'seat'>): void {
  const { code, match, now } = room
  const { finished } = matchHistory.now
  if (seat === null) return
  if (!match?.result) {
    // Once a match: two tabs in two rooms would otherwise answer each other's writes for ever.
    if (noted !== (match?.id ?? code)) matchHistory.set({ running: code })
    noted = match?.id ?? code
  } else if (finished.every(({ id }) => id !== match.id)) {
    const [own, other] = sidesOf({ players: room.seats, viewer: seat, score: match.score })
    const latest = {
      id: match.id,
      opponent: other.name,
      score: `${own.score}:${other.score}`,
      outcome: outcomeFor(seat, match.result),
      endedAt: now,
    }
    matchHistory.set({ finished: [latest, ...finished].slice(0, MATCHES_KEPT), running: null })
  }
}
