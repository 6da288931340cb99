<script lang="ts">
  import Icon from '../../ui/Icon.svelte'
  import type { Side } from '../model/sides.ts'

  const { side }: { side: Side } = $props()
  const colour = $derived(side.initial === null ? 'bot' : `seat-${side.seat}`)
</script>

<span class="badge" style:background="var(--{colour})" aria-hidden="true">
  {#if side.initial === null}<Icon name="robot" />{:else}{side.initial}{/if}
</span>

<style>
  .badge {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.3em;
    height: 2.3em;
    overflow: hidden;
    border-radius: 0.7em;
    box-shadow: inset 0 0 0 0.09rem var(--rim);
    color: var(--ink);
    font-size: 1.1em;
    font-weight: 800;
  }
</style>
