import { createHash } from 'node:crypto'
import { playerName, type Censor } from '@rpsls/protocol'
import { bySeat, type Named, type PartyRecord, type Player, type Receipt } from '@rpsls/rules'
import { BAN, type Sanction } from '../../ports/moderation.ts'
import { folded, type WordFilter } from './word-filter.ts'

/** The filter and the operator's sanctions. It holds all in memory, so a room can ask as it steps. */
export class ServerCensor implements Censor {
  readonly #filter: WordFilter | null
  #marks = new Map<string, Set<string>>()

  constructor(filter: WordFilter | null) {
    this.#filter = filter
  }

  nameOf({ id, name }: Named): string {
    const isStruck = this.#marks.get(id)?.has(markOf(id, name))
    return !isStruck && this.allowsStake(name, id) ? name : playerName(id)
  }

  allowsStake(stake: string, authorId: string): boolean {
    return !this.isBanned(authorId) && this.#filter?.passes(stake) !== false
  }

  isBanned(playerId: string): boolean {
    return this.#marks.get(playerId)?.has(BAN) ?? false
  }

  /** Someone as a stranger sees them. */
  screen<Someone extends Named & { bot?: string | null }>(someone: Someone): Someone {
    const name = someone.bot ? someone.name : this.nameOf(someone)
    return name === someone.name ? someone : { ...someone, name }
  }

  /** The receipt of a listed match, or of a party's, may be older than a ban or a blocked word. */
  screenReceipt(json: string): string {
    if (!/"listed":true|"game":"/.test(json)) return json
    const receipt = JSON.parse(json) as Receipt
    const players = bySeat((seat) => this.screen(receipt.players[seat]))
    const settings = this.#screenSettings(receipt.settings, players[0].id)
    return JSON.stringify({ ...receipt, players, settings })
  }

  screenRecord(json: string): string {
    const record = JSON.parse(json) as PartyRecord
    const players = record.players.map((player) => this.screen(player))
    const settings = this.#screenSettings(record.settings, record.host)
    return JSON.stringify({ ...record, players, settings })
  }

  /** What to tell a player whose own name is not shown. */
  noticeFor(player: Player): { publicName?: string } {
    const publicName = this.nameOf(player)
    return publicName === player.name ? {} : { publicName }
  }

  /** Takes these in place of all that it knew, and says who has a new one. */
  learn(sanctions: Sanction[]): string[] {
    const before = this.#marks
    this.#marks = new Map()
    for (const { playerId, mark } of sanctions) {
      this.#marks.set(playerId, (this.#marks.get(playerId) ?? new Set<string>()).add(mark))
    }
    const fresh = sanctions.filter(({ playerId, mark }) => !before.get(playerId)?.has(mark))
    return [...new Set(fresh.map(({ playerId }) => playerId))]
  }

  #screenSettings(settings: { stake: string }, authorId = '') {
    return this.allowsStake(settings.stake, authorId) ? settings : { ...settings, stake: '' }
  }
}

/** Keeps these names of a player from strangers. */
export function strikes(playerId: string, names: string[]): Sanction[] {
  const own = names.filter((name) => name !== playerName(playerId))
  return [...new Set(own.map((name) => markOf(playerId, name)))].map((mark) => ({ playerId, mark }))
}

/** A hash, so that a forgotten name is not kept. Case, accents, spaces and punctuation don't count. */
function markOf(playerId: string, name: string): string {
  const letters = folded(name).replace(/[\s\p{P}]/gu, '')
  return createHash('sha256').update(`${playerId}:${letters}`).digest('hex')
}
