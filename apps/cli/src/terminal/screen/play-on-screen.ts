import { onChange, type Session } from '../session.ts'
import { Controls } from './controls.ts'
import { frameOf } from './frame.ts'
import { layOut } from './layout.ts'
import { painter } from './paint.ts'
import { Tty, type Size } from './tty.ts'

/** Often enough that a countdown skips no second. */
const REDRAW_MS = 250

/** Draws the room or the party, and takes single keys, until the player quits or `ended` settles. */
export async function playOnScreen(session: Session, ended: Promise<void>): Promise<void> {
  const panels = new Controls(session)
  const paint = painter(process.env)
  const linesFor = (size: Size) =>
    layOut(frameOf({ session, panels, paint, columns: size.columns, now: Date.now() }), size)

  let quit: () => void
  const hasQuit = new Promise<void>((resolve) => (quit = resolve))
  const tty: Tty = new Tty(linesFor, (key) => {
    if (key === 'q') quit()
    else void panels.press(key).then(draw)
  })
  const draw = () => tty.draw()
  const stopDrawing = onChange(session, draw)
  const ticker = setInterval(draw, REDRAW_MS)
  try {
    await Promise.race([hasQuit, ended])
  } finally {
    clearInterval(ticker)
    stopDrawing()
    tty.close()
  }
}
