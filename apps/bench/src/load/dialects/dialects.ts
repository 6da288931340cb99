import { visitBare } from './bare.ts'
import { visitBoardgame } from './boardgame.ts'
import { visitColyseus } from './colyseus.ts'
import type { Dialect } from './dialect.ts'
import { visitRpsls } from './rpsls.ts'

export const SERVER_NAMES = [
  'rpsls',
  'release',
  'bare',
  'skeleton',
  'colyseus',
  'boardgame',
] as const
export type ServerName = (typeof SERVER_NAMES)[number]

export const DIALECTS: Record<ServerName, Dialect> = {
  rpsls: visitRpsls,
  release: visitRpsls,
  bare: visitBare,
  skeleton: visitRpsls,
  colyseus: visitColyseus,
  boardgame: visitBoardgame,
}
