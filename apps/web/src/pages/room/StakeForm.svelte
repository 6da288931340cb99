<!-- @component The invite's stake. While it differs from the room's, the old link is not offered. -->
<script lang="ts">
  import { cleanText } from '@rpsls/protocol'
  import type { Settings } from '@rpsls/rules'
  import { untrack, type Snippet } from 'svelte'
  import { goalOf } from '../../match/model/narration.ts'
  import { online } from '../../online/online.svelte.ts'
  import StakeField from '../../options/StakeField.svelte'
  import Button from '../../ui/Button.svelte'
  import { words } from '../../words/words.ts'

  const { settings, children }: { settings: Settings; children: Snippet } = $props()
  const { settle } = words
  const ONE_ROUND = { target: 1, timeLimitSeconds: null }
  let stake = $state(untrack(() => settings.stake))
  let complaint = $state<string | null>(null)
  let isBusy = $state(false)
  const isChanged = $derived(cleanText(stake) !== settings.stake)
  const offersOneRound = $derived(!settings.stake && settings.target !== 1)

  // A room's settings never change, since clients check that. So this makes another room.
  async function remake(changes: Partial<Settings>) {
    if (isBusy || !isChanged) return
    isBusy = true
    const plan = { settings: { ...settings, ...changes, stake } }
    complaint = await online.openRoom(plan, 'replaceState')
    isBusy = false
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault()
    void remake(offersOneRound ? ONE_ROUND : {})
  }
</script>

<form class="stack" {onsubmit}>
  <StakeField bind:stake />
  {#if isChanged}
    {#if complaint}<p class="error" role="alert">{complaint}</p>{/if}
    <button type="submit" class="button primary" aria-disabled={isBusy}>
      {offersOneRound ? settle.oneRound : words.options.newRoom}
    </button>
    {#if offersOneRound}
      <Button label={settle.keep({ goal: goalOf(settings) })} onclick={() => remake({})} />
    {/if}
    <p class="quiet small">{words.options.newRoomNote}</p>
  {/if}
</form>
{#if !isChanged}{@render children()}{/if}
