import { commitmentOf, gesturesOf, randomHex } from '@rpsls/rules'
import { FakeConnection } from './network.ts'

const TRICKS = ['none', 'entrust', 'false early', 'withhold', 'false reveal', 'copy', 'bomb']

/** A guest who speaks the protocol directly, and picks a trick for each round. */
export class Cheat {
  #run
  #plans = new Map()

  constructor(run, player, code) {
    this.#run = run
    this.connection = new FakeConnection(run, player, ['early'])
    this.connection.open(({ name, payload }) => {
      if (name === 'welcome') void this.#join(code)
      if (name === 'room') this.#move(payload)
    })
  }

  async #join(code) {
    const reply = await this.connection.send('room:join', { code })
    if (reply.ok) this.#move(reply.room)
    else if (reply.error.code === 'unavailable') this.#run.clock.after(1000, () => this.#join(code))
  }

  #move({ code, match, settings }) {
    if (!match || match.result) return
    const slot = { code, match: match.id, round: match.round }
    const { trick, secret, other } = this.#planFor(slot, settings.variant)
    const [theirs, mine] = match.commitments
    if (mine === null) {
      const commitment = trick === 'copy' ? theirs : commitmentOf({ ...slot, seat: 1, ...secret })
      const early = { entrust: secret, 'false early': { ...secret, gesture: other } }[trick]
      if (early) void this.connection.send('move:commit', { ...slot, commitment, ...early })
      if (commitment && trick !== 'entrust')
        void this.connection.send('move:commit', { ...slot, commitment })
    } else if (theirs !== null && !['withhold', 'entrust', 'false early'].includes(trick)) {
      const opening = {
        'false reveal': { ...secret, gesture: other },
        // Even one who has somehow learnt what the copied commitment seals can't open it.
        copy: this.#run.auditor.openingOf(theirs) ?? secret,
      }[trick]
      void this.connection.send('move:reveal', { ...slot, ...(opening ?? secret) })
    }
  }

  #planFor({ match, round }, variant) {
    const { dice, auditor } = this.#run
    const key = `${match}:${round}`
    if (!this.#plans.has(key)) {
      const trick = dice.pick(TRICKS)
      const gesture = trick === 'bomb' ? 'bomb' : dice.pick(gesturesOf(variant))
      const other = gesturesOf(variant).find((each) => each !== gesture)
      this.#plans.set(key, { trick, other, secret: { gesture, salt: randomHex(dice.random, 32) } })
      if (trick !== 'none' && trick !== 'entrust') auditor.cheatedIn(match, round, trick)
    }
    return this.#plans.get(key)
  }
}
