import { createInterface } from 'node:readline'
import { Readable } from 'node:stream'
import { encodingOf } from '../../encoding.ts'

/** Far longer than any gesture. Node's reader would hold all of a line that never ends. */
const LONGEST_LINE = 100_000

/** The lines of UTF-8 or UTF-16 text with any line endings. */
export async function* readLines(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<string, void> {
  const input = Readable.from(decode(bytes))
  try {
    yield* createInterface({ input, crlfDelay: Infinity })
  } finally {
    input.destroy()
  }
}

async function* decode(input: AsyncIterable<Uint8Array>): AsyncGenerator<string, void> {
  let decoder: InstanceType<typeof TextDecoder> | undefined
  let held = Buffer.alloc(0)
  let unbroken = 0
  for await (const chunk of input) {
    held = Buffer.concat([held, chunk])
    if (!decoder && held.length < 2) continue
    decoder ??= new TextDecoder(encodingOf(held))
    const text = decoder.decode(held, { stream: true })
    held = Buffer.alloc(0)
    // An empty piece between CR and LF would make two line endings of them.
    if (text === '') continue
    unbroken = /[\r\n]/.test(text) ? 0 : unbroken + text.length
    // The mark keeps a cut line from passing for the gesture that it starts with.
    yield unbroken > LONGEST_LINE ? '…' : text
  }
  yield (decoder ?? new TextDecoder()).decode(held)
}
