<!-- @component Asks for the lists, and says why one is empty or may be behind. -->
<script lang="ts">
  import { onMount } from 'svelte'
  import { words } from '../../../words/words.ts'
  import { games } from './games.svelte.ts'

  const { ifEmpty }: { ifEmpty: string | false } = $props()

  onMount(() => void games.refresh())
</script>

{#if games.trouble}
  <p class="error" role="alert">{games.trouble}</p>
{:else if ifEmpty}
  <p class="quiet">{games.now ? ifEmpty : words.common.loading}</p>
{/if}
