import { visitBare } from './bare.ts'
import { visitBoardgame } from './boardgame.ts'
import { visitColyseus } from './colyseus.ts'
import type { Dialect } from './dialect.ts'
import { visitRpsls } from './rpsls.ts'

/** `old-client` is today's server, driven as the released client drives `release`. */
export const DIALECTS = {
  rpsls: visitRpsls({ isReleased: false }),
  bare: visitBare,
  'old-client': visitRpsls({ isReleased: true }),
  release: visitRpsls({ isReleased: true }),
  colyseus: visitColyseus,
  boardgame: visitBoardgame,
} satisfies Record<string, Dialect>

export type ServerName = keyof typeof DIALECTS

export const SERVER_NAMES = Object.keys(DIALECTS) as ServerName[]
