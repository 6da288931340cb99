import { cleanText } from '@rpsls/protocol'
import { gesturesOf, parseGesture, type Play, type Variant } from '@rpsls/rules'
import { words } from '../../words/words.ts'

/** Reads a gesture in the player's language or in English, whatever its case, width, accents or kana. */
export function readGesture(variant: Variant, typed: string): Play | null {
  const { compare } = new Intl.Collator(words.app.language, {
    sensitivity: 'base',
    ignorePunctuation: true,
  })
  const named = gesturesOf(variant).find((gesture) =>
    [words.gestures[gesture], ...words.typed.otherNames[gesture].split(',')].some(
      (name) => name && compare(name, cleanText(typed.normalize('NFKC'))) === 0,
    ),
  )
  const english = parseGesture(variant, typed)
  return named ?? (english.ok ? english.value : null)
}
