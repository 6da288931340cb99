import { visit } from 'jsonc-parser'
import { encodingOf } from '../encoding.ts'
import { unreadable } from './source.ts'

/** Parses JSON as people save it: UTF-8 or UTF-16, with or without a byte order mark. */
export function parseSavedJson(bytes: Uint8Array): unknown {
  // `trim` takes a second byte order mark too. Old Windows tools end a file with Ctrl-Z.
  const saved = new TextDecoder(encodingOf(bytes)).decode(bytes).replaceAll('\x1A', '').trim()
  // A receipt copied out of a chat may bring its code fence along.
  const text = /^```(?:json)?(.*)```$/s.exec(saved)?.[1] ?? saved
  if (text === '') throw unreadable('it is empty')
  if (text.startsWith('<')) {
    throw unreadable("it is a web page. Give the match's link, or the receipt from that page")
  }
  try {
    return JSON.parse(text)
  } catch {
    throw unreadable(`it is not valid JSON${whereItBroke(text)}`)
  }
}

// The parser's own message quotes the input, which may hold anything, and may give no position.
function whereItBroke(text: string): string {
  const faults: { start: number; end: number; line: number }[] = []
  try {
    visit(
      text,
      { onError: (_code, start, size, line) => faults.push({ start, end: start + size, line }) },
      { disallowComments: true },
    )
  } catch {
    // Brackets can be nested deeper than the stack allows.
  }
  const [first] = faults
  if (!first) return ''
  const isCutShort = first.end >= text.length && faults.at(-1)?.start === text.length
  return isCutShort ? ': it is cut short' : ` at line ${first.line + 1}`
}
