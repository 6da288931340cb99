import * as v from 'valibot'
import { Saved } from '../../../device/saved.svelte.ts'
import { words } from '../../../words/words.ts'

type Feature = keyof typeof words.news.items

/** To announce a feature, add a line to the words. */
export const FEATURES = Object.keys(words.news.items) as Feature[]

const news = new Saved('news', { seen: v.fallback(v.nullable(v.array(v.string())), null) })

export function markNewsSeen(): void {
  news.set({ seen: FEATURES })
}

export function unseenNews(): Feature[] {
  return FEATURES.filter((feature) => !news.now.seen?.includes(feature))
}

/** To a first-time visitor everything is new, so nothing is news. */
export const HAS_BEEN_BEFORE = news.now.seen !== null

if (!HAS_BEEN_BEFORE) markNewsSeen()
