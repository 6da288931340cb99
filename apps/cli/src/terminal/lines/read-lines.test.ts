import { Readable } from 'node:stream'
import { setImmediate } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { readLines } from './read-lines.ts'

const linesOf = (chunks) => Readable.from(readLines(Readable.from(chunks))).toArray()
const TEXT = 'rock\r\n\r\npâper\r\n'

test.each([
  ['LF', Buffer.from('rock\n\npâper\n')],
  ['CRLF', Buffer.from(TEXT)],
  ['CR', Buffer.from('rock\r\rpâper\r')],
  ['no last line ending', Buffer.from(TEXT.trim())],
  ['a byte order mark', Buffer.from(`\uFEFF${TEXT}`)],
  ['UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
  ['UTF-16 with no mark', Buffer.from(TEXT, 'utf16le')],
  ['big-endian UTF-16 with no mark', Buffer.from(TEXT, 'utf16le').swap16()],
])('it reads text with %s, whole or a byte at a time', async (_form, bytes) => {
  const lines = ['rock', '', 'pâper']
  expect(await linesOf([bytes])).toEqual(lines)
  expect(await linesOf([...bytes].map((byte) => Buffer.of(byte)))).toEqual(lines)
})

test('no input is no lines, and one byte is a line', async () => {
  expect(await linesOf([])).toEqual([])
  expect(await linesOf([Buffer.from('r')])).toEqual(['r'])
})

test('a huge line is cut and marked, and the next is whole', async () => {
  const chunks = ['rock', ...Array(50).fill(' '.repeat(65_536)), 'x\npaper']
  const lines = await linesOf(chunks.map((chunk) => Buffer.from(chunk)))
  expect(lines).toEqual([expect.stringMatching(/^rock +…+x$/), 'paper'])
  expect(lines[0].length).toBeLessThan(200_000)
})

test('many lines wait for a slow reader, and none is lost', async () => {
  const lines = Array.from({ length: 5000 }, (_, at) => String(at))
  const read = []
  for await (const line of readLines(Readable.from([Buffer.from(lines.join('\n'))]))) {
    read.push(await setImmediate(line))
  }
  expect(read).toEqual(lines)
})
