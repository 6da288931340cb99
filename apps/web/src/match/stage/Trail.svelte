<!-- @component The last few rounds down the stage's edge, where the list of rounds is out of sight. -->
<script lang="ts">
  import type { MatchModel } from '../model/model.ts'
  import { sidesOf } from '../model/sides.ts'
  import Throw from './Throw.svelte'

  /** Two laps of a loop. */
  const MOST_ROUNDS = 6

  const { match }: { match: MatchModel } = $props()
</script>

<div class="trail" aria-hidden="true">
  {#each match.rounds.slice(-MOST_ROUNDS) as round (round.number)}
    {#each sidesOf(match) as { seat } (seat)}<Throw {round} {seat} />{/each}
  {/each}
</div>

<style>
  .trail {
    --picture: min(1.35rem, 3.4svh);
    position: absolute;
    inset: 0.15rem auto auto 0;
    display: grid;
    grid-template-columns: auto auto;
    gap: 0.1rem;
    padding: 0.2rem;
    border-radius: 0.6rem;
    background: var(--card);
    pointer-events: none;
  }

  /* A habit shows as much in the throws that lost. */
  .trail > :global(.throw[data-outcome]) {
    opacity: 1;
  }

  .trail:not(:has(:global(*))) {
    display: none;
  }

  @media (min-width: 60em) and (min-height: 35em) and (orientation: landscape), (max-width: 18em) {
    .trail {
      display: none;
    }
  }
</style>
