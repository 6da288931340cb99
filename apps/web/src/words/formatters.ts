import { number, plural, select } from '@messageformat/runtime'
import { numberPercent } from '@messageformat/runtime/lib/formatters'

/** What a language's compiled messages call. `locale` is how its reader writes numbers and dates. */
export function formatters(language: string, locale = language) {
  const category = (count: number, isOrdinal?: boolean) =>
    new Intl.PluralRules(language, { type: isOrdinal ? 'ordinal' : 'cardinal' }).select(count)
  const shown = (value: string | number) =>
    typeof value === 'number' ? number(locale, value, 0) : value
  return { category, locale, number, numberPercent, plural, select, shown }
}
