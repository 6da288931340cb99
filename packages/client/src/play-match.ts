import type { Reply } from '@rpsls/protocol'
import { gesturesOf, isGesture, otherSeat, type Gesture, type Seat } from '@rpsls/rules'
import type { CheckedRound, ClientState, TableState } from './state/state.ts'

/** Whatever picks the gestures: a bot of ours, or anyone's. */
export interface Strategy {
  choose(): Gesture | Promise<Gesture>
  /** Told of each round in which both seats showed a gesture. */
  observe?(mine: Gesture, theirs: Gesture): void
}

type State = Pick<ClientState, 'link' | 'table' | 'closed' | 'ticket' | 'matched'>

interface Seated {
  readonly state: State
  until(find: (state: State) => boolean): Promise<unknown>
  play(gesture: Gesture): Reply
}

/** Plays the match that is on, or else the next to start, and resolves with its final table. */
export async function playMatch(client: Seated, strategy: Strategy): Promise<TableState> {
  const atCall = client.state.table?.room.match
  const finishedId = atCall?.result ? atCall.id : undefined
  let matchId: string | undefined
  let observed = 0

  for (;;) {
    const { state } = client
    const obstacle = obstacleIn(state, matchId)
    if (obstacle) throw new Error(obstacle)
    const { table } = state
    const match = table?.room.match
    if (table && table.seat !== null && match && match.id !== finishedId) {
      matchId = match.id
      for (const round of table.rounds.filter(({ number }) => number > observed)) {
        observe(strategy, table, table.seat, round)
      }
      observed = match.last?.number ?? 0
      if (match.result) return table
      if (table.move.status === 'open') await move(client, strategy, table)
    }
    await client.until((next) => next !== state)
  }
}

function obstacleIn({ link, table, closed, ticket, matched }: State, matchId?: string) {
  if (link === 'closed') return 'The client was closed.'
  if (table?.halt) return table.halt.message
  if (table?.seat === null) return 'A spectator cannot play.'
  const isQueuedAgain = ticket !== null || (matched !== null && matched.code !== closed?.code)
  if (closed && !isQueuedAgain) return 'The room has closed.'
  return matchId && table?.room.match?.id !== matchId ? 'The match was left before its end.' : null
}

function observe(strategy: Strategy, { room }: TableState, seat: Seat, { moves }: CheckedRound) {
  const { variant } = room.settings
  const [mine, theirs] = [moves[seat].gesture ?? '', moves[otherSeat(seat)].gesture ?? '']
  if (isGesture(variant, mine) && isGesture(variant, theirs)) strategy.observe?.(mine, theirs)
}

async function move(client: Seated, strategy: Strategy, { room }: TableState): Promise<void> {
  const gesture = await strategy.choose()
  const { variant } = room.settings
  if (!isGesture(variant, gesture)) {
    throw new RangeError(`choose() must return one of ${gesturesOf(variant).join(', ')}`)
  }
  // A slow choice may come after its round has ended, and must not spill into the next.
  const now = client.state.table?.room.match
  if (now?.id === room.match?.id && now?.round === room.match?.round) client.play(gesture)
}
