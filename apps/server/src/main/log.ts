import { cleanText } from '@rpsls/protocol'
import type { FinishedMatch } from '@rpsls/room'
import pino, { type Logger } from 'pino'
import type { Monitor, Report } from '../ports/context.ts'
import type { Commit } from '../ports/store.ts'

export interface LogStream {
  isTTY?: boolean
  write(line: string): unknown
}

/** Readable on a terminal, and one JSON object a line anywhere else. */
export function createLog(level: string, stream: LogStream): Logger {
  const options = {
    level,
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (label: string) => ({ level: label }) },
  }
  if (!stream.isTTY) return pino(options, stream)
  return pino({ ...options, base: null }, { write: (json) => void stream.write(readable(json)) })
}

function readable(json: string): string {
  const { time, level, msg, stack, ...fields } = JSON.parse(json) as Record<string, unknown>
  const clockTime = new Date(String(time)).toTimeString().slice(0, 'hh:mm:ss'.length)
  const details = Object.entries(fields).map(([name, value]) => `${name}=${JSON.stringify(value)}`)
  const line = cleanText([clockTime, String(level).toUpperCase(), msg, ...details].join(' '))
  const frames = typeof stack === 'string' ? stack.split('\n').slice(1) : []
  return [line, ...frames.map((frame) => `    ${cleanText(frame)}`), ''].join('\n')
}

/** Only an error's message is logged: a driver's errors carry whole queries and their values. */
export function reportTo(log: Logger): Report {
  return (what, error) => {
    if (error instanceof Error) {
      const isBug = !('code' in error) && error.name !== 'Error'
      log.error({ error: error.message, stack: isBug ? error.stack : undefined }, what)
    } else if (error === 'warning') log.warn(what)
    else log[error === undefined ? 'info' : 'error'](what)
  }
}

/** Fields are named one by one, so no secret slips in. A room code admits to a seat, so it is one. */
export function monitorTo(log: Logger): Monitor {
  const stored = (commits: Commit[]) => {
    for (const { id, score, result } of matchesEndedBy(commits)) {
      log.debug({ match: id, score, reason: result.reason }, 'A match ended')
    }
  }
  return {
    refused: (command, code) => log.debug({ command, code }, 'Refused a command'),
    stored: log.isLevelEnabled('debug') ? stored : undefined,
  }
}

export function matchesEndedBy(commits: Commit[]): FinishedMatch[] {
  const effects = commits.flatMap(({ effects }) => effects.filter(({ lane }) => lane === 'archive'))
  return effects.map(({ json }) => JSON.parse(json) as FinishedMatch)
}
