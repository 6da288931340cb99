import { constants } from 'node:os'
import { dial } from './dial.ts'
import { playByLines } from './lines/play-by-lines.ts'
import { planOf, type Flags } from './plan.ts'
import { playOnScreen } from './screen/play-on-screen.ts'
import { enter, untilStuck, type Session } from './session.ts'
import { farewell } from './wording/farewell.ts'

const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const

export async function run(command: 'play' | 'watch', link: string | undefined, flags: Flags) {
  const plan = planOf(command, link, flags)
  const client = dial(plan, flags)
  const canReturn = !flags.guest && !(plan.way === 'join' && plan.token)
  const session: Session = { client, server: plan.server, canReturn, entrusts: flags.entrust }
  const { stdin, stdout, env } = process
  const hasScreen = stdin.isTTY && stdout.isTTY && env.TERM !== 'dumb' && !flags.plain

  // Whoever was reading has gone, as `head` does when it has enough.
  stdout.on('error', ({ code }: NodeJS.ErrnoException) => process.exit(code === 'EPIPE' ? 0 : 1))
  try {
    void client.until(({ link }) => link === 'offline').then(() => mentionDelay(session))
    await enter(client, plan)
    const ended = Promise.race([untilStuck(client), untilSignal()])
    if (hasScreen) await playOnScreen(session, ended)
    else {
      await playByLines(session, ended, {
        input: plan.way === 'watch' ? null : stdin,
        isTyped: stdin.isTTY,
        say: console.log,
        warn: (text) => console.error(`rpsls: ${text}`),
      })
    }
    for (const line of farewell(session, hasScreen)) console.log(line)
  } finally {
    client.close()
  }
}

function mentionDelay({ client, server }: Session): void {
  const { welcome, problem } = client.state
  if (!welcome && !problem) console.error(`Trying to reach ${String(server)} ...`)
}

function untilSignal(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ENDING_SIGNALS) {
      process.once(signal, () => {
        process.exitCode = 128 + constants.signals[signal]
        resolve()
      })
    }
  })
}
