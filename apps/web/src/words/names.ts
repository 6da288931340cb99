import { hasGeneratedName, playerName } from '@rpsls/protocol'
import type { Named } from '@rpsls/rules'
import { isolated, words } from './words.ts'

/** A name that the server generated is put in the reader's language. In a party it may have a number. */
export function shownName({ id, name }: Named): string {
  const animal = playerName(id)
  // The first screen does without them.
  const animals = words.animals as Record<string, string> | undefined
  return hasGeneratedName({ id, name }) ? name.replace(animal, animals?.[animal] ?? animal) : name
}

/** The same, and safe to put in a sentence. */
export function nameInText(player: Named): string {
  return isolated(shownName(player))
}
