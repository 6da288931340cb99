import type { ClientState } from '@rpsls/client'
import { cleanText, type Reply } from '@rpsls/protocol'
import { parseGesture } from '@rpsls/rules'
import { quoted } from '../../failure.ts'
import { choicesOf } from '../../one-round.ts'
import { failIfStuck, type Session } from '../session.ts'
import { inert } from '../wording/inert.ts'
import { commentary } from './commentary.ts'
import { readLines } from './read-lines.ts'

export interface LineIo {
  /** Null for a spectator. */
  input: (AsyncIterable<Uint8Array> & { destroy(): void }) | null
  /** A person is there, who may want a rematch. A script is done when the match is. */
  isTyped: boolean
  say: (line: string) => void
  warn: (text: string) => void
}

const isOver = ({ table }: ClientState) => Boolean(table?.room.match?.result)
const isOpen = ({ table }: ClientState) => table?.move.status === 'open'

/** Plays one gesture for each line of input, and prints a line for each thing that happens. */
export async function playByLines(
  session: Session,
  ended: Promise<void>,
  io: LineIo,
): Promise<void> {
  const { client } = session
  const { input, isTyped } = io
  let before: ClientState | null = null
  const stopTelling = client.subscribe((state) => {
    for (const line of commentary(session, before, state)) io.say(line)
    before = state
  })
  const endings: Promise<unknown>[] = [ended]
  if (!isTyped) endings.push(client.until(isOver))
  if (input) endings.push(obeyAll(session, readLines(input), io))
  try {
    await Promise.race(endings)
    // A halt also ends the wait for the last round, and must not pass for a clean finish.
    failIfStuck(client.state)
  } finally {
    stopTelling()
    input?.destroy()
  }
}

async function obeyAll(
  { client, entrusts }: Session,
  lines: AsyncIterable<string>,
  io: LineIo,
): Promise<void> {
  const { variant } = (await client.until(({ table }) => table)).room.settings
  if (io.isTyped) io.say(`${choicesOf(variant)} Or type resign, rematch or quit.`)
  let number = 0
  for await (const line of lines) {
    number += 1
    const word = cleanText(line).toLowerCase()
    if (word === 'quit') break
    if (word === '') continue

    const gesture = parseGesture(variant, line)
    let reply: Reply | undefined
    if (word === 'rematch') reply = await client.rematch()
    else if (gesture.ok || word === 'resign') {
      // A script's lines wait for their rounds. A person who resigns means now.
      if (gesture.ok || !io.isTyped) await client.until((state) => isOpen(state) || isOver(state))
      if (isOver(client.state) && !io.isTyped) return
      reply = gesture.ok ? client.play(gesture.value, { entrust: entrusts }) : await client.resign()
    }
    if (reply?.ok) continue
    const fault = `${quoted(line)} is not a gesture. ${choicesOf(variant)}`
    io.warn(`Line ${number}: ${reply ? inert(reply.error.message) : fault}`)
  }
  if (!io.isTyped) await client.until((state) => mayLeave(state, entrusts))
}

/** To leave a live match with a move that only we can open would lose its round. */
function mayLeave({ table }: ClientState, entrusts = false): boolean {
  if (table?.move.status !== 'sealed' || table.seat === null) return true
  const { match, settings } = table.room
  if (entrusts || (settings.turnDays && match?.phase === 'reveal')) return table.move.held === true
  return Boolean(settings.turnDays && match?.commitments[table.seat])
}
