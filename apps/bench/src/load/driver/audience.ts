import { setTimeout as sleep } from 'node:timers/promises'
import { connect } from '@rpsls/client/socket'
import pMap from 'p-map'
import { io } from 'socket.io-client'
import { Failure, PATIENCE_MS } from '../failure.ts'
import { answer } from '../servers/ipc.ts'
import { checkOutcome } from './check.ts'
import { ARRIVING_AT_ONCE } from './crowd.ts'
import type { Outcome } from './inbox.ts'

// Spectators are real clients, so whatever they ask of the server counts. They have a process of
// their own, so that their work can't delay the players'.

const POLL_MS = 20

/** Tells the last round that it has seen. */
type Spectator = () => Outcome | undefined

const ARRIVALS = {
  async rpsls(url: string, room: string): Promise<Spectator> {
    const client = connect(url)
    const entered = await client.watch(room)
    if (!entered.ok) throw new Failure(`A spectator was refused: ${entered.error.message}`)
    return () => {
      const { halt, rounds = [], room } = client.state.table ?? {}
      if (halt) throw new Failure(`A spectator stopped: ${halt.message}`)
      const last = rounds.at(-1)
      if (!last || !room?.match) return undefined
      return { ...last, round: last.number, openings: last.moves, score: room.match.score }
    }
  },

  async bare(url: string, room: string): Promise<Spectator> {
    let last: Outcome | undefined
    const socket = io(url, { transports: ['websocket'], forceNew: true })
    socket.on('outcome', (outcome: Outcome) => (last = outcome))
    await socket.emitWithAck('enter', { room, watch: true })
    return () => last
  },
}

export type Watched = keyof typeof ARRIVALS

let spectators: Spectator[] = []

const audience = {
  async watch(server: Watched, url: string, room: string, count: number) {
    const arrive = () => ARRIVALS[server](url, room)
    spectators = await pMap(Array(count), arrive, { concurrency: ARRIVING_AT_ONCE })
  },

  /** Views may be skipped, but every spectator must come to the round that the players saw last. */
  async catchUp(last: Outcome) {
    const giveUpAt = performance.now() + PATIENCE_MS
    for (const lastSeen of spectators) {
      let seen = lastSeen()
      for (; seen?.round !== last.round; seen = lastSeen()) {
        if (performance.now() > giveUpAt) throw new Failure('A spectator was left behind.')
        await sleep(POLL_MS)
      }
      checkOutcome(seen, last)
    }
  },
}

export type Audience = typeof audience

answer(audience)
