import languages from 'virtual:languages'
import { formatters } from './formatters.ts'
import { words } from './words.ts'

export const LANGUAGES = Object.keys(languages)

let chosen = 'en'
/** How the reader writes numbers and dates. */
export let locale = 'en'
const filledFrom = new Set<unknown>()

/** Takes the first of the wanted languages that we have, whatever its region. */
export function chooseLanguage(wanted: readonly string[]): void {
  const codes = wanted.map((tag) => tag.toLowerCase().split('-')[0] ?? '')
  chosen = codes.find((code) => LANGUAGES.includes(code)) ?? 'en'
  const regional = new RegExp(`\\b${chosen}-([A-Z]{2}|\\d{3})\\b`).exec(wanted.join())
  // The digits are those of scores, clocks and codes, which a whole room must read alike.
  locale = `${regional?.[0] ?? chosen}-u-nu-latn`
}

/** Fetches a part of a language, without using it. */
export async function fetchWords(code: string, part: 0 | 1) {
  return await languages[code]?.[part]()
}

/** Each resolves with the address of its file. */
export const firstWords = (): Promise<string> => load(0)
export const restOfWords = (): Promise<string> => load(1)

async function load(part: 0 | 1): Promise<string> {
  const loaded = await fetchWords(chosen, part)
  // All code that loads later asks again.
  if (!filledFrom.has(loaded)) Object.assign(words, loaded?.default(formatters(chosen, locale)))
  filledFrom.add(loaded)
  return loaded?.url ?? ''
}
