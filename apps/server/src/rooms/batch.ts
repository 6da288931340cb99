import type { CloseReason } from '@rpsls/protocol'
import type { Change, Room } from '@rpsls/room'

/** All that has happened to one room since it was last stored. */
export interface Draft {
  /** Null for a new room. */
  before: Room | null
  room: Room
  closed: CloseReason | null
  rounds: Change['rounds']
  finished: Room[]
}

export function newDraft(before: Room | null, room: Room): Draft {
  return { before, room, closed: null, rounds: [], finished: [] }
}

/** Changes that will be stored in one transaction, or not at all. */
export class Batch {
  /** By room code. */
  readonly drafts = new Map<string, Draft>()
  readonly created: Room[] = []
  readonly stored: Promise<void>
  succeed!: () => void
  fail!: (error: Error) => void

  constructor() {
    this.stored = new Promise((resolve, reject) => {
      this.succeed = resolve
      this.fail = reject
    })
  }

  addRoom(room: Room): void {
    this.created.push(room)
    this.drafts.set(room.code, newDraft(null, room))
  }

  addChange(before: Room, { room, rounds, finished, closed }: Change): void {
    let draft = this.drafts.get(room.code)
    if (!draft) this.drafts.set(room.code, (draft = newDraft(before, room)))
    draft.room = room
    draft.closed = closed
    if (rounds.length > 0) draft.rounds = draft.rounds.concat(rounds)
    if (finished) draft.finished.push(finished)
  }
}
