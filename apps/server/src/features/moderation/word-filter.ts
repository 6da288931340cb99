import { LRUCache } from 'lru-cache'
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity'

export interface FilterWords {
  block?: string[]
  allow?: string[]
}

const TEXTS_REMEMBERED = 5000

/** The library leaves these out. */
const ALSO_BLOCKED = ['dumbass', 'hitler', 'nazi', 'nazis', 'kys', 'kill yourself']
/** People's names that the library takes for misspelt insults. */
const ALSO_ALLOWED = ['abbos', 'bich', 'cumming', 'cummings', 'dicks', 'fu', 'hooker', 'semen']

// The library finds its words inside any other, and so in Dickinson, Fukuda and Anusha. Only these
// are safe to find anywhere. The others must be a whole word, or part of a compound.
const ANYWHERE = /^(fuck|cunt|bitch|n[i1]+gg+[e3]r|whore)/
const FIRST_PARTS = /^(|big|bull|dumb|fat|jack|my|your|x+)$/
const LAST_PARTS =
  /^(|s|es|y|ty|ed|er|ers|ing|head|hole|holes|face|bag|s?ucker|licker|slayer|got|x+)$/

/** Chinese, Japanese and Thai put no spaces around a word. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u
const SPELLED_OUT = /(?<!\p{L})\p{L}(?:[ .*_-]\p{L}){2,}(?!\p{L})/gu

/** Text without its letter case, accents and fancy forms, for comparing. */
export function folded(text: string): string {
  return unaccented(text).toLowerCase()
}

function unaccented(text: string): string {
  return text.normalize('NFKD').replace(/[\u0300-\u036f]/g, '')
}

/** Tells whether a name or a stake is fit for strangers. It is a first line, and misses much. */
export class WordFilter {
  readonly #matcher = new RegExpMatcher({
    ...englishDataset.build(),
    ...englishRecommendedTransformers,
  })
  readonly #blocked: RegExp
  readonly #allowed: RegExp
  readonly #verdicts = new LRUCache<string, boolean>({
    max: TEXTS_REMEMBERED,
    memoMethod: (text) => readingsOf(text).every((reading) => !this.#isRude(reading)),
  })

  constructor({ block = [], allow = [] }: FilterWords = {}) {
    const blocked = block.map(folded)
    this.#blocked = anyOf([...ALSO_BLOCKED, ...blocked])
    this.#allowed = anyOf([...ALSO_ALLOWED.filter((word) => !blocked.includes(word)), ...allow])
  }

  passes(text: string): boolean {
    return this.#verdicts.memo(text)
  }

  #isRude(reading: string): boolean {
    const text = reading.replace(this.#allowed, ',')
    if (text.search(this.#blocked) >= 0) return true
    return this.#matcher.getAllMatches(text).some(({ startIndex, endIndex }) => {
      const before = /\p{L}*$/u.exec(text.slice(0, startIndex))?.[0] ?? ''
      const after = /^\p{L}*/u.exec(text.slice(endIndex + 1))?.[0] ?? ''
      if (FIRST_PARTS.test(before) && LAST_PARTS.test(after)) return true
      return ANYWHERE.test(text.slice(startIndex))
    })
  }
}

/** As it stands, with a space before each capital, and with s p a c e d letters joined. */
function readingsOf(text: string): string[] {
  const plain = unaccented(text)
  const parted = plain.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
  const joined = plain.replace(SPELLED_OUT, (letters) => letters.replace(/\P{L}/gu, ''))
  return [...new Set([plain, parted, joined].map(folded))]
}

function anyOf(words: string[]): RegExp {
  const patterns = words.map((word) => {
    const literal = folded(word).replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
    return UNSPACED.test(word) ? literal : `(?<!\\p{L})${literal}(?!\\p{L})`
  })
  return new RegExp(patterns.join('|'), 'gu')
}
