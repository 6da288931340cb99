import type { Command, CommandName, Reply, ServerEvent, Welcome } from '@rpsls/protocol'
import type { Player } from '@rpsls/rules'

/** One connected player, as features see them. It knows no socket library. */
export interface Caller {
  readonly connection: string
  /** What limits count by. */
  readonly address: string
  readonly takesPatches: boolean
  /** What the client has said that it understands. */
  readonly features: string[]
  /** Whether it leaves the player's name to the server. */
  readonly keepName: boolean
  player: Player
  /** The room that they follow. */
  room: Following | null
  send(event: ServerEvent): void
  /** Sends once the commands that have come so far are answered. */
  sendInTurn(event: ServerEvent): void
  drop(): void
}

export interface Following {
  code: string
  role: 'player' | 'spectator'
}

export type Answer = Reply<Record<string, unknown>> | Promise<Reply>

/** What each command does. */
export type Commands = {
  [Name in CommandName]: (caller: Caller, command: Command<Name>) => Answer
}

/** All that a socket's session asks of the features. */
export interface Service {
  commands: Commands
  withSavedName(player: Player): Promise<Player>
  /** What this player's welcome says beyond everyone's. */
  noticesFor(player: Player): Pick<Welcome, 'publicName'>
  connected(caller: Caller): void
  disconnected(caller: Caller): Promise<unknown>
}
