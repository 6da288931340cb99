import { reducedMotion } from '../../ui/motion.ts'
import type { MatchModel } from '../model/model.ts'
import type FinalDialog from './FinalDialog.svelte'

/** Time to take in the last round, and for a stray tap to land on the ring instead of a button. */
const PAUSE_MS = 1100
const BRIEF_PAUSE_MS = 350

/** Brings up the final score a moment after a match ends. Make it while a component starts. */
export class Finale {
  step = $state<'playing' | 'shown' | 'dismissed'>('playing')
  Dialog = $state.raw<typeof FinalDialog>()

  constructor(match: () => MatchModel) {
    const endedMatch = $derived(match().result && match().id)
    const hasBegun = $derived(match().rounds.length > 0)

    // Early, so that a connection lost in mid-match does not cost the ending.
    $effect(() => {
      if (hasBegun) void this.#load()
    })

    $effect(() => {
      if (!endedMatch) return
      let isCurrent = true
      const show = async () => {
        await this.#load()
        if (isCurrent) this.step = this.Dialog ? 'shown' : 'dismissed'
      }
      const timer = setTimeout(() => void show(), reducedMotion.matches ? BRIEF_PAUSE_MS : PAUSE_MS)
      return () => {
        isCurrent = false
        clearTimeout(timer)
        this.step = 'playing'
      }
    })
  }

  async #load(): Promise<void> {
    this.Dialog ??= (await import('./FinalDialog.svelte').catch(() => null))?.default
  }
}
