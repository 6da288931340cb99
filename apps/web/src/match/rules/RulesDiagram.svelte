<script lang="ts">
  import type { Gesture, Variant } from '@rpsls/rules'
  import { words } from '../../words/words.ts'
  import Diagram from '../ring/Diagram.svelte'
  import Disc from '../ring/Disc.svelte'

  const { variant }: { variant: Variant } = $props()
</script>

{#snippet node(gesture: Gesture)}
  <Disc play={gesture} hasLabel />
{/snippet}

<div role="img" aria-label={words.rules.diagram}>
  <Diagram {variant} isLit={() => true} {node} />
</div>
<p class="quiet small centred">{words.rules.intro}</p>

<style>
  div {
    width: clamp(13rem, 38vh, 17rem);
    max-width: 100%;
    margin: auto;
  }

  p {
    max-width: 20rem;
    margin-inline: auto;
  }
</style>
