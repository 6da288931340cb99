<script lang="ts">
  import { HAS_SERVER } from '../../device/addresses.ts'
  import { router } from '../../navigation/router.svelte.ts'
  import { online } from '../../online/online.svelte.ts'
  import { friendOptions } from '../../options/format.ts'
  import Button from '../../ui/Button.svelte'
  import { overlay } from '../../ui/overlay.svelte.ts'
  import { toast } from '../../ui/toast.svelte.ts'
  import { words } from '../../words/words.ts'
  import { unseenNews } from './menu/news.ts'

  const { home } = words
  const quickLabel = $derived(online.state?.ticket ? home.waiting : home.quick)
  const hasNews = $derived(unseenNews().length > 0)
  let isInviting = $state(false)

  async function invite() {
    if (isInviting) return
    isInviting = true
    toast.show(await online.openRoom({ settings: friendOptions.now }))
    isInviting = false
  }

  const quickMatch = () => overlay.open(import('../../lobby/QuickMatchDialog.svelte'), {})
  const enterCode = () => overlay.open(import('../../lobby/CodeDialog.svelte'), {})
  const settle = () => overlay.open(import('./settle/SettleDialog.svelte'), {})
  const decide = () => overlay.open(import('./settle/DecideDialog.svelte'), {})
  const more = () => overlay.open(import('./menu/HomeMenu.svelte'), {})
  const sameDevice = () => router.go({ page: 'same-device' })
</script>

<nav class="stack" aria-label={home.ways}>
  {#if HAS_SERVER}
    <Button look="primary" icon="friends" label={home.friend} isOff={isInviting} onclick={invite} />
    <div class="row">
      <Button icon="bolt" label={quickLabel} onclick={quickMatch} />
      <Button label={home.code} onclick={enterCode} />
    </div>
  {:else}
    <Button look="primary" icon="friends" label={home.sameDevice} onclick={sameDevice} />
  {/if}
  <div class="row quiet small">
    {#if HAS_SERVER}
      <Button look="plain" label={home.settle} onclick={settle} />
      <Button look="plain" label={home.sameDevice} onclick={sameDevice} />
    {:else}
      <Button look="plain" label={words.settle.decide} onclick={decide} />
    {/if}
    <button type="button" class="button plain" onclick={more}>
      {home.more}
      {#if hasNews}<span class="dot" role="img" aria-label={home.unseen}></span>{/if}
    </button>
  </div>
</nav>

<style>
  nav {
    gap: 0.5rem;
  }

  .quiet {
    margin-block: -0.3rem;
  }
</style>
