<!-- @component The ring, with how many threw each gesture. The arrows of those that stay in are lit. -->
<script lang="ts">
  import type { Gesture, ThrowOutcome, Variant } from '@rpsls/rules'
  import Diagram from '../../../match/ring/Diagram.svelte'
  import Disc from '../../../match/ring/Disc.svelte'

  const { variant, outcome }: { variant: Variant; outcome: ThrowOutcome | null } = $props()
  const stays = (gesture: Gesture) => Boolean(outcome?.stays.includes(gesture))
  const isLit = (winner: Gesture, loser: Gesture) =>
    stays(winner) && Boolean(outcome?.counts[loser])
</script>

{#snippet node(gesture: Gesture)}
  {const count = $derived(outcome?.counts[gesture])}
  <div class={['gesture', { stays: stays(gesture), unthrown: count === 0 }]}>
    <Disc play={gesture} hasLabel />
    {#if count}<span class="count">{count}</span>{/if}
  </div>
{/snippet}

<div class="box"><Diagram {variant} {isLit} {node} /></div>

<style>
  .box {
    display: grid;
    place-content: center;
    min-height: 12rem;
    container-type: size;
    forced-color-adjust: none;
  }

  .box > :global(*) {
    width: 92cqmin;
  }

  .gesture {
    position: relative;
    border-radius: 50%;
  }

  .unthrown {
    scale: 0.8;
  }

  .stays {
    outline: 0.22em solid var(--win);
    outline-offset: 0.15em;
    box-shadow: 0 0 1.6em 0.2em var(--win);
  }

  .count {
    position: absolute;
    inset: -0.25em -0.35em auto auto;
    min-width: 1.6em;
    padding-inline: 0.3em;
    border: 0.08em solid var(--text);
    border-radius: 1em;
    background: var(--background);
    font-size: 1.35em;
    font-weight: 800;
    text-align: center;
    white-space: nowrap;
    animation: pop 400ms;
  }
</style>
