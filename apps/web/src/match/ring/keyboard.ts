import { BOMB, gesturesOf, type Variant } from '@rpsls/rules'
import { preferences } from '../../device/preferences.ts'

/** What a key stands for. The top row goes by its place, and so do letters that are not Latin. */
function characterOf({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string {
  const place = /^[ -~]$/.test(key) ? /^Digit(\d)$/ : /^(?:Digit|Key)(.)$/
  return (place.exec(code)?.[1] ?? key).toLowerCase()
}

/** A key listener that plays the digits in the order of the buttons, and the cheat code. */
export function keyboardMoves(variant: Variant, play: (move: string) => void) {
  let typed = ''
  return (event: KeyboardEvent): void => {
    const { repeat, ctrlKey, metaKey, altKey } = event
    if (repeat || ctrlKey || metaKey || altKey || document.querySelector('dialog[open]')) return
    if (event.target instanceof HTMLInputElement) return
    const character = characterOf(event)
    if (character.length > 1) return
    typed = (typed + character).slice(-BOMB.length)
    const gesture = preferences.now.hasKeys ? gesturesOf(variant)[Number(character) - 1] : undefined
    if (typed === BOMB) play(BOMB)
    else if (gesture) {
      // Firefox starts a search on the apostrophe, which is a French keyboard's 4.
      event.preventDefault()
      play(gesture)
    }
  }
}
