<script lang="ts">
  import { onMount } from 'svelte'
  import { HOME } from '../navigation/route.ts'
  import { router } from '../navigation/router.svelte.ts'
  import { UNREACHABLE } from '../online/api.ts'
  import { online } from '../online/online.svelte.ts'
  import { QUEUE } from '../online/other-tabs.ts'
  import TwinNotice from '../online/TwinNotice.svelte'
  import { soloOptions } from '../options/format.ts'
  import Button from '../ui/Button.svelte'
  import Countdown from '../ui/Countdown.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import { overlay } from '../ui/overlay.svelte.ts'
  import Sentence from '../ui/Sentence.svelte'
  import { problemText } from '../words/problems.ts'
  import { words } from '../words/words.ts'
  import { search } from './search.ts'
  import { watchLobby } from './watch-lobby.ts'

  /** Time for another tab to speak up, before this one's ticket would replace its own. */
  const TWIN_WAIT_MS = 250

  const { isUnasked }: { isUnasked?: boolean } = $props()
  const { queue } = words
  const { variant, bot } = soloOptions.now
  let hasTwin = $state(false)
  let complaint = $state<string | null>(null)
  const wasWaiting = Boolean(online.state?.ticket)
  let keepsWaiting = wasWaiting

  const botAt = $derived(online.state?.ticket?.botAt)
  const lobby = $derived(online.state?.lobby)
  const problem = $derived(
    online.state?.problem ?? (online.state?.link === 'offline' && UNREACHABLE.error),
  )
  const trouble = $derived(problem ? problemText(problem) : complaint)

  async function start() {
    if (!hasTwin && !wasWaiting) complaint = await search.start({ variant, fallback: bot })
  }

  async function playBot() {
    await search.stop()
    complaint = await online.openRoom({ bot, settings: { variant, listed: true } })
  }

  function keepWaiting() {
    keepsWaiting = true
    void search.waitForPerson(variant)
    if (router.route.page === 'home') overlay.close()
    else router.go(HOME)
  }

  function stopWaiting() {
    keepsWaiting = false
    overlay.close()
  }

  onMount(() => {
    const timer = setTimeout(() => void start(), TWIN_WAIT_MS)
    const unwatch = watchLobby()
    search.isWatched = true
    return () => {
      clearTimeout(timer)
      unwatch()
      search.isWatched = false
      if (!keepsWaiting && online.state?.ticket) void search.stop()
    }
  })
</script>

<Dialog title={words.home.quick} {isUnasked}>
  <TwinNotice place={QUEUE} onguest={start} bind:hasTwin />
  {#if !hasTwin}
    <div class="search stack centred">
      <p class="looking">{queue.looking}</p>
      <p class="quiet" role="status">
        {#if trouble}
          <span class="error">{trouble}</span>
        {:else if lobby}
          <span>{queue.others({ others: Math.max(lobby.online - 1, 0) })}</span>
        {/if}
      </p>
      <p class="quiet">
        {#if botAt}
          <Sentence say={(time: string) => queue.botIn({ time })}>
            <Countdown until={botAt} label={words.scoreboard.timeLeft} isQuiet />
          </Sentence>
        {/if}
      </p>
    </div>
    <Button look="primary" label={queue.botNow} onclick={playBot} />
    <Button label={queue.keepWaiting} onclick={keepWaiting} />
    {#if wasWaiting}
      <Button look="plain" label={queue.stopWaiting} onclick={stopWaiting} />
    {/if}
  {/if}
</Dialog>

<style>
  .search {
    gap: 0.3rem;
    padding-block: 0.75rem;
  }

  p {
    min-height: 1.3em;
  }

  .looking {
    font-size: 1.2rem;
    font-weight: 700;
  }
</style>
