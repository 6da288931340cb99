import { cleanRoomCode, isRoomCode } from './room-code.ts'

/** What one of our addresses points at. */
export type Address =
  | { page: 'home' }
  | { page: 'same-device' }
  | { page: 'room'; code: string; role: 'player' | 'spectator' }
  | { page: 'replay'; id: string }

// Six letters and digits, perhaps spaced, and whatever a message has run on into them.
const LEADING_CODE = /^\W*(?:[a-z\d][\s\p{Dash}]*){5}[a-z\d](?![a-z\d])/u

/**
 * Reads a path below the game's root, as people type it and apps pass it on: in any letter case,
 * with stray slashes, and with punctuation or words stuck to its end. Null if it is none of ours.
 */
export function readPath(path: string): Address | null {
  const text = unescaped(path).normalize('NFKC').toLowerCase()
  const [section = '', key = '', mode = ''] = text
    .replace(/\p{DI}/gu, '')
    .split('/')
    .filter(Boolean)
  if (section === 'r' && key) {
    const code = cleanRoomCode(LEADING_CODE.exec(key)?.[0] ?? key)
    return { page: 'room', code, role: /^watch(?![a-z\d])/.test(mode) ? 'spectator' : 'player' }
  }
  if (section === 'm' && key) return { page: 'replay', id: /[a-z\d]+/.exec(key)?.[0] ?? key }
  if (key) return null
  if (section.startsWith('same-device')) return { page: 'same-device' }
  const code = cleanRoomCode(section)
  if (isRoomCode(code)) return { page: 'room', code, role: 'player' }
  return /^[RM]?$/.test(code) ? { page: 'home' } : null
}

/** Decodes each escape by itself, so that one which was cut short spoils nothing else. */
export function unescaped(text: string): string {
  return text.replace(/(%[\da-f]{2})+/gi, (escapes) => {
    try {
      return decodeURIComponent(escapes)
    } catch {
      return ' '
    }
  })
}
