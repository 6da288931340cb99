<script lang="ts">
  import Notice from '../../frame/Notice.svelte'
  import Link from '../../navigation/Link.svelte'
  import { HOME } from '../../navigation/route.ts'
  import { words } from '../../words/words.ts'
  import { loadReceipt } from './load-receipt.ts'
  import Replay from './Replay.svelte'

  const { id }: { id: string } = $props()
</script>

{#await loadReceipt(id)}
  <Notice title={words.common.loading} />
{:then loaded}
  {#if 'receipt' in loaded}
    <Replay {...loaded} />
  {:else}
    <Notice title={loaded.title} detail={loaded.detail}>
      <Link to={HOME} look="button primary">{words.common.home}</Link>
    </Notice>
  {/if}
{/await}
