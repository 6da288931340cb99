import type { Client, QueueOptions } from '@rpsls/client'
import type { Reply } from '@rpsls/protocol'
import type { Variant } from '@rpsls/rules'
import { callPlayer, isAway } from '../device/attention.ts'
import { roomRoute } from '../navigation/route.ts'
import { router } from '../navigation/router.svelte.ts'
import { online } from '../online/online.svelte.ts'
import { overlay } from '../ui/overlay.svelte.ts'
import { toast } from '../ui/toast.svelte.ts'
import { complaintOf } from '../words/complaint.ts'
import { words } from '../words/words.ts'

/** The wait for an opponent, which outlasts dialogs and pages. */
class Search {
  /** While the player watches the search, a pairing takes them to it without asking. */
  isWatched = false
  #unsubscribe: (() => void) | undefined

  /** Resolves with what went wrong, if anything did. */
  async start(wish: QueueOptions): Promise<string | null> {
    const reply = await online.request((client) => {
      const queued = client.queue({ ...wish, autoJoin: false })
      this.#awaitPairings(client)
      return queued
    })
    // The client keeps trying by itself after a refusal that may pass.
    return online.state?.ticket ? null : complaintOf(reply)
  }

  async waitForPerson(variant: Variant): Promise<void> {
    toast.show(await this.start({ variant, fallback: false }))
  }

  stop(): Promise<Reply> {
    return online.request((client) => client.leaveQueue())
  }

  // There may be several: the client queues again when a partner does not turn up.
  #awaitPairings(client: Client): void {
    let known = client.state.matched
    this.#unsubscribe?.()
    this.#unsubscribe = client.subscribe(({ matched }) => {
      if (!matched || matched === known) return
      known = matched
      const onaccept = () => void this.#join(client, matched.code)
      if (this.isWatched && (matched.opponent === 'human' || isAway()))
        callPlayer(words.calls.begun)
      if (this.isWatched) onaccept()
      else overlay.open(import('./PairedDialog.svelte'), { onaccept })
    })
  }

  async #join(client: Client, code: string): Promise<void> {
    // The room's page explains a refusal, or tries again.
    await client.join(code)
    router.go(roomRoute(code))
  }
}

export const search = new Search()
