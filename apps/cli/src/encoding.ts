/**
 * For text that starts with a byte order mark, or with ASCII, which has a zero byte in UTF-16.
 * The libraries that detect encodings miss UTF-16 that has no mark and is as short as one move.
 */
export function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le'
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be'
  return 'utf-8'
}
