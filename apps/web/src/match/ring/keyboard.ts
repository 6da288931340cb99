import { BOMB, gesturesOf, type Variant } from '@rpsls/rules'
import { preferences } from '../../device/preferences.ts'

/** A key listener that plays the digits in the order of the buttons, and the cheat code. */
export function keyboardMoves(variant: Variant, play: (move: string) => void) {
  let typed = ''
  return ({ key, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent): void => {
    if (repeat || ctrlKey || metaKey || altKey || document.querySelector('dialog[open]')) return
    if (key.length > 1) return
    typed = (typed + key.toLowerCase()).slice(-BOMB.length)
    const gesture = preferences.now.hasKeys ? gesturesOf(variant)[Number(key) - 1] : undefined
    if (typed === BOMB) play(BOMB)
    else if (gesture) play(gesture)
  }
}
