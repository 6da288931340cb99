import * as v from 'valibot'
import { leaderSchema } from './event-shapes.ts'
import type { Ladder, RatingChange } from './ladder.ts'
import { count } from './views.ts'

const ranking = v.nullable(
  v.object({ ...leaderSchema.entries, rank: v.nullable(count), matchesToGo: count }),
)

export const ladderSchema = v.object({
  people: v.array(leaderSchema),
  programs: v.array(leaderSchema),
  you: ranking,
}) satisfies v.GenericSchema<unknown, Ladder>

export const ratingChangeSchema = v.object({
  change: v.nullable(v.number()),
  whyNot: v.nullable(v.string()),
  ranking,
}) satisfies v.GenericSchema<unknown, RatingChange>
