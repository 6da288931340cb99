<!-- @component A whole message with markup in the place of one parameter. -->
<script lang="ts">
  import type { Snippet } from 'svelte'

  const SLOT = '\0'

  const { say, children }: { say: (slot: string) => string; children: Snippet } = $props()
  const [before, after] = $derived(say(SLOT).split(SLOT))
</script>

{before}{@render children()}{after}
