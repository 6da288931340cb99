<!-- @component Hands over a finished match as a few lines of emoji and a link. -->
<script lang="ts">
  import { APP_ROOT } from '../device/addresses.ts'
  import type { MatchModel } from '../match/model/model.ts'
  import Icon from '../ui/Icon.svelte'
  import { words } from '../words/words.ts'
  import { copyText } from './clipboard.ts'
  import { resultText } from './result-text.ts'

  const { match, link }: { match: MatchModel; link: string } = $props()
  // A page with no server has no address but its own.
  const text = $derived(`${resultText(match)}\n${link || APP_ROOT}`)
  let isCopied = $state<boolean>()

  async function share() {
    try {
      await navigator.share({ text })
    } catch (error) {
      const wasCancelled = error instanceof DOMException && error.name === 'AbortError'
      if (!wasCancelled) isCopied = await copyText(text)
    }
  }
</script>

<button type="button" class="button" aria-live="polite" onclick={share}>
  <Icon name={isCopied ? 'check' : 'share'} />{isCopied ? words.invite.copied : words.result.share}
</button>
{#if isCopied === false}
  <div class="by-hand small">
    <p class="error" role="alert">{words.result.notCopied}</p>
    <p class="text">{text}</p>
  </div>
{/if}

<style>
  .by-hand {
    flex-basis: 100%;
    order: 1;
  }

  .text {
    white-space: pre-line;
    user-select: all;
  }
</style>
