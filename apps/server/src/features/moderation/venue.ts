import { setImmediate as letOthersRun } from 'node:timers/promises'
import type { Measure } from '@rpsls/protocol'
import type { Runner } from '../../engine/runner.ts'
import type { Sighting } from '../../ports/moderation.ts'
import type { Store } from '../../ports/store.ts'

/** More than the limit on rooms. */
const ALL = 1_000_000
const READ_AT_ONCE = 200

/** The live things of one kind that show names and stakes. */
export interface Venue {
  find(code: string): Promise<Sighting | null>
  /** Those that hold a player's name, or with null, all. */
  codes(playerId: string | null): Promise<string[]>
  findAll(codes: string[]): Promise<Sighting[]>
  /** Says how the thing stood before. */
  apply(code: string, measure: Measure): Promise<Sighting | null>
}

/** The kind must keep each thing in its due index, and in `of:<id>` for each player in it. */
export function venueOf<State extends { format: number }>(
  runner: Pick<
    Runner<State, Measure, unknown, unknown>,
    'read' | 'actOrThrow' | 'keyOf' | 'idOf' | 'dueIndex' | 'stateOf'
  >,
  store: Store,
  sightingOf: (state: State) => Sighting,
): Venue {
  async function find(code: string) {
    const found = await runner.read(code)
    return found && sightingOf(found.state)
  }
  return {
    find,
    async codes(playerId) {
      const index = playerId === null ? runner.dueIndex : runner.keyOf(`of:${playerId}`)
      return (await store.range(index, Infinity, ALL)).map(({ key }) => runner.idOf(key))
    },
    async findAll(codes) {
      const sightings = []
      for (let at = 0; at < codes.length; at += READ_AT_ONCE) {
        const keys = codes.slice(at, at + READ_AT_ONCE).map((code) => runner.keyOf(code))
        for (const stored of await store.peek(keys)) {
          if (stored) sightings.push(sightingOf(runner.stateOf(stored.thing)))
        }
        await letOthersRun()
      }
      return sightings
    },
    async apply(code, measure) {
      const before = await find(code)
      if (before) await runner.actOrThrow(code, measure)
      return before
    },
  }
}
