import { number, plural, select } from '@messageformat/runtime'
import { numberPercent } from '@messageformat/runtime/lib/formatters'

/** What a language's compiled messages call. Plurals and numbers come from `Intl`. */
export function formatters(language: string) {
  const category = (count: number, isOrdinal?: boolean) =>
    new Intl.PluralRules(language, { type: isOrdinal ? 'ordinal' : 'cardinal' }).select(count)
  return { category, number, numberPercent, plural, select }
}
