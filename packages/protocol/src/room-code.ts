import { pick, randomText, type Random } from '@rpsls/rules'
import { plainCharacters } from './text.ts'

// No vowels, so no code spells a word, and none of 0, 1 and L, which are misread.
const LETTERS = 'BCDFGHJKMNPQRSTVWXZ'
const DIGITS = '23456789'
const ALPHABET = LETTERS + DIGITS
const LENGTH = 6

export function newRoomCode(random: Random): string {
  return randomText(random, ALPHABET, LENGTH).replace(/^\d/, () => pick(random, LETTERS))
}

/** It starts with a digit, so no new room can have the same one. */
export function newPartyCode(random: Random): string {
  return pick(random, DIGITS) + randomText(random, ALPHABET, LENGTH - 1)
}

/** A room that the first release made may have such a code too. */
export function isPartyCode(cleaned: string): boolean {
  return /^\d/.test(cleaned)
}

/** Drops what carries no meaning in a typed code: case, spaces, dashes and punctuation around it. */
export function cleanRoomCode(typed: string): string {
  if (looksLikeRoomCode(typed)) return typed
  const joined = plainCharacters(typed).replace(
    /[\s\p{Dash}ー\p{Default_Ignorable_Code_Point}]/gu,
    '',
  )
  return /[\p{L}\d](.*[\p{L}\d])?/u.exec(joined)?.[0].toUpperCase() ?? ''
}

/** A code with a character from outside the alphabet passes: it is mistyped, not malformed. */
export function looksLikeRoomCode(cleaned: string): boolean {
  return cleaned.length === LENGTH && /^[A-Z0-9]+$/.test(cleaned)
}

/** Whether we could have made this code. No word passes. */
export function isRoomCode(cleaned: string): boolean {
  return cleaned.length === LENGTH && Array.from(cleaned).every((each) => ALPHABET.includes(each))
}
