<!-- @component Two players, one above the other, and how it went between them. -->
<script lang="ts">
  import { SEATS, type Named, type Pairing } from '@rpsls/rules'
  import { shownName } from '../../../words/names.ts'
  import { words } from '../../../words/words.ts'
  import Face from './Face.svelte'

  interface Props {
    pairing: Pairing
    cast: Map<string | null, Named>
    /** `lit` is the one in the spotlight. */
    state?: 'live' | 'lit'
  }

  const { pairing, cast, state }: Props = $props()
  const { players, winner, by, score } = $derived(pairing)
</script>

<div class={['pairing', state]}>
  {#each SEATS as seat (seat)}
    {const player = $derived(cast.get(players[seat]))}
    <div class={['side', { beaten: winner && player?.id !== winner }]}>
      {#if player}
        <Face {player} /><bdi class="name one-line" translate="no">{shownName(player)}</bdi>
        {#if player.id === winner && (by === 'lot' || by === 'walkover')}
          <span class="by caution">{words.party.by[by]}</span>
        {/if}
        {#if score}<span class="score" translate="no">{score[seat]}</span>{/if}
      {:else}
        <span class="name quiet">{by === 'bye' ? words.party.by.bye : '…'}</span>
      {/if}
    </div>
  {/each}
</div>

<style>
  .pairing {
    --avatar: 1.45em;
    display: grid;
    grid-template: 1.45em 1.45em / minmax(0, 1fr);
    gap: 0.15em;
    padding: 0.25em;
    padding-inline-end: 0.5em;
    border: 0.12em solid transparent;
    border-radius: 0.6em;
    background: var(--card);
    font-weight: 700;
  }

  .live {
    border-color: var(--line);
  }

  .lit {
    border-color: var(--clock);
  }

  .side {
    display: flex;
    gap: 0.35em;
    align-items: center;
  }

  .name {
    flex: 1;
    min-width: 0;
    text-align: match-parent;
  }

  .beaten {
    color: var(--quiet);
    font-weight: 500;
  }

  .beaten :global(.avatar) {
    opacity: 0.35;
  }

  .by {
    font-size: 0.75em;
    white-space: nowrap;
  }
</style>
