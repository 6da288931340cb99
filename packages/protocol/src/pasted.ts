import { addressOfCode, readPath, unescaped, type Address } from './address.ts'
import { cleanRoomCode, isRoomCode, looksLikeRoomCode } from './room-code.ts'
import { plainCharacters } from './text.ts'

/** Cuts a path that may start with a proxy's prefix into that prefix, and what it points at. */
export function splitPath(path: string): { prefix: string; address: Address | null } {
  const start = [...path.matchAll(/\/(?=[rmpg]\/+[^/])/gi)].at(-1)?.index
  const address = start === undefined ? null : readPath(path.slice(start))
  // A prefix may have an /m/ or a /p/ of its own.
  const isOurs =
    address &&
    ('id' in address
      ? address.id.length > 20
      : address.page === 'room' || ('code' in address && isRoomCode(address.code)))
  return isOurs ? { prefix: path.slice(0, start), address } : { prefix: path, address: null }
}

/** Finds one of our addresses in what a person typed or pasted: a code, a link, or a whole message. */
export function findAddress(pasted: string): Address | null {
  // An app may have wrapped the link in one of its own.
  const { address } = splitPath(plainCharacters(unescaped(pasted)))
  if (address) return address.page === 'room' && !looksLikeRoomCode(address.code) ? null : address
  const whole = cleanRoomCode(pasted)
  const inText = [...plainCharacters(pasted).matchAll(/(?<![\w/])(?=(\w{3}[ -]?\w{3})\b)/g)]
  const code = looksLikeRoomCode(whole)
    ? whole
    : inText.map(([, word = '']) => cleanRoomCode(word)).find(isRoomCode)
  return code ? addressOfCode(code) : null
}

/** The token in a "Continue elsewhere" link, which may be damaged. Null if there is none. */
export function findSeatToken(link: string): string | null {
  return /#seat=([\w-]*)/i.exec(unescaped(link))?.[1] ?? null
}

/** The link in a message, without the brackets and punctuation that the message put around it. */
export function findLink(pasted: string): string {
  const start = Math.max(pasted.search(/https?:\/\//i), 0)
  const link = pasted.slice(start).trim()
  return link.replace(/^[<("'“‘«]+|[\s>)"'”’».,;!?*…。]+$/gu, '')
}
