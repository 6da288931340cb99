import type { Client, ClientState } from '@rpsls/client'
import { isTryLater, type Reply } from '@rpsls/protocol'
import { EXIT_FAILED, Failure } from '../failure.ts'
import { failureOf, findRival, gamesOf } from './asking.ts'
import type { Plan } from './plan.ts'
import { inert } from './wording/inert.ts'
import { roomLink } from './wording/links.ts'

/** A client that is in a room, or queueing for one. */
export interface Session {
  client: Client
  /** Null when the room is in this process. */
  server: string | null
  /** Whether the same link would bring the same player back. */
  canReturn: boolean
  /** Whether each move is handed to the server as it is made. */
  entrusts?: boolean
}

const CLOSINGS = new Map([
  ['expired', 'The room has closed, since it was left alone for too long.'],
  ['no_show', 'Your opponent did not turn up.'],
  ['seat_taken', 'Someone else took the seat while you were away.'],
  ['withdrawn', 'The host has closed the room.'],
  ['terms_changed', 'The host has changed the terms. Join again if you still want to play.'],
])

export async function enter(client: Client, plan: Plan): Promise<void> {
  const reply = await ask(client, plan)
  if (reply.ok) return
  if (reply.error.code === 'room_full' && plan.way === 'join') {
    const watch = `rpsls watch ${roomLink(plan.server, plan.code)}`
    throw new Failure(`Both seats are taken. To watch: ${watch}`, EXIT_FAILED)
  }
  throw failureOf(client, plan.server, reply.error)
}

async function ask(client: Client, plan: Plan): Promise<Reply> {
  if (plan.way === 'create') {
    const { settings, bot, server } = plan
    const rival =
      plan.against === undefined ? null : findRival(await gamesOf(client, server), plan.against)
    return client.create({ settings, bot, against: rival?.player.id })
  }
  return plan.way === 'queue' ? client.queue(plan.wish) : client[plan.way](plan.code)
}

/** Rejects, saying why, once the client can't go on. */
export async function untilStuck(client: Client): Promise<never> {
  // It reads only settled states: a client loses a room and queues again in two steps.
  for (;;) {
    const { state } = client
    failIfStuck(state)
    await client.until((next) => next !== state)
  }
}

export function failIfStuck(state: ClientState): void {
  const obstacle = obstacleIn(state)
  if (obstacle) throw new Failure(inert(obstacle), EXIT_FAILED)
}

function obstacleIn({ table, problem, closed, ticket, matched }: ClientState): string | undefined {
  if (problem && !isTryLater(problem)) return problem.message
  if (table) return table.halt?.message
  if (ticket || (matched && matched.code !== closed?.code)) return undefined
  if (!closed) return 'The server has dropped you from the queue.'
  return CLOSINGS.get(closed.reason) ?? 'The room has closed.'
}
