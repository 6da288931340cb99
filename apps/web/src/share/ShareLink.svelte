<!-- @component A link as a QR code, a room code, text, and buttons to send it. -->
<script lang="ts">
  import { preferences } from '../device/preferences.ts'
  import Button from '../ui/Button.svelte'
  import Icon from '../ui/Icon.svelte'
  import { words } from '../words/words.ts'
  import { copyText } from './clipboard.ts'
  import { spacedCode } from './link.ts'
  import QrCode from './QrCode.svelte'
  import { reachOf } from './reach.ts'

  const { link, code, text }: { link: string; code?: string; text?: string } = $props()
  const { invite } = words
  const canShare = 'share' in navigator
  const reach = $derived(reachOf(link))
  let isCopied = $state<boolean>()

  const copy = async () => (isCopied = await copyText(link))

  async function share() {
    try {
      await navigator.share({ title: words.app.invitation, text, url: link })
    } catch (error) {
      const wasCancelled = error instanceof DOMException && error.name === 'AbortError'
      if (!wasCancelled) await copy()
    }
  }
</script>

{#if preferences.now.hidesMove}
  <p class="card quiet">{invite.masked}</p>
{:else}
  <QrCode {link} />
  {#if code}<p class="code">
      <span class="spoken">{invite.code}</span> <span translate="no">{spacedCode(code)}</span>
    </p>{/if}
  <p class="address quiet small" translate="no">{link}</p>
{/if}
{#if canShare}
  <Button look="primary" icon="share" label={invite.share} onclick={share} />
{/if}
<button type="button" class={['button', { primary: !canShare }]} aria-live="polite" onclick={copy}>
  <Icon name={isCopied ? 'check' : 'copy'} />{isCopied ? invite.copied : invite.copy}
</button>
{#if isCopied === false}<p class="error small" role="alert">{invite.notCopied}</p>{/if}
{#if reach !== 'anywhere'}<p class="caution small">{invite[reach]}</p>{/if}

<style>
  .code {
    margin-bottom: -0.6rem;
    font-size: 2.5rem;
    font-weight: 800;
    letter-spacing: 0.08em;
    line-height: 1.1;
  }

  .address {
    user-select: all;
  }
</style>
