import type { Fault } from '@rpsls/rules'

/** Why a client has stopped playing in a room. */
export interface Halt {
  /**
   * - `mismatch`: the server said something that can't be true.
   * - `lost`: it has forgotten what it once said, as after a restored backup.
   * - `update_needed`: the room is of a variant that this client doesn't know.
   */
  kind: 'mismatch' | 'lost' | 'update_needed'
  /** Fit to show a player. It never quotes the server's text. */
  message: string
  /** Which check failed, and in which round, for a program that makes its own sentences. */
  detail?: Mismatch | Loss
  round?: number
}

export type Mismatch = Fault['code'] | Changed | 'shape' | 'order' | 'score' | 'ending' | 'marks'
type Changed = 'terms' | 'round' | 'commitment' | 'own_move' | 'refused_move'
type Loss = 'match_gone' | 'match_reopened' | 'round_reopened' | 'move_gone'

export function mismatch(detail: Mismatch, what: string, round?: number): Halt {
  return { kind: 'mismatch', message: `Something did not match: ${what}.`, detail, round }
}

export function lost(detail: Loss, what: string, round?: number): Halt {
  const message = `The server lost part of this match: ${what}. Start a new one.`
  return { kind: 'lost', message, detail, round }
}

export const UPDATE_NEEDED: Halt = {
  kind: 'update_needed',
  message: 'This room plays a variant that needs a newer version of the game. Update to join in.',
}
