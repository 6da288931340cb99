<!-- @component The rounds as pictures, with one side's throws above the other's. -->
<script lang="ts">
  import { words } from '../../words/words.ts'
  import type { MatchModel } from '../model/model.ts'
  import { whyOf } from '../model/narration.ts'
  import { sideOf, sidesOf } from '../model/sides.ts'
  import Avatar from '../scoreboard/Avatar.svelte'
  import Throw from '../stage/Throw.svelte'

  /** The list under the match has the rest. */
  const MOST_ROUNDS = 20

  const { match }: { match: MatchModel } = $props()
  const sides = $derived(sidesOf(match))
  const rounds = $derived(match.rounds.slice(-MOST_ROUNDS))
</script>

<ol class="card" aria-label={words.rounds.title}>
  <li class="key" aria-hidden="true">
    {#each sides as { seat } (seat)}<Avatar player={match.players[seat]} />{/each}
    {#if rounds[0]?.number !== 1}<span class="earlier quiet">…</span>{/if}
  </li>
  {#each rounds as round (round.number)}
    <li>
      {#each sides as { seat } (seat)}<Throw {round} {seat} />{/each}
      <span class="spoken">
        {whyOf(match, round) ?? words.rounds.draw}
        {#if round.winner !== null}<span>
            · {words.rounds.winner(sideOf(match, round.winner))}
          </span>{/if}
      </span>
    </li>
  {/each}
</ol>

<style>
  ol {
    --picture: 1.9rem;
    --avatar: 1.9rem;
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
    justify-content: center;
    padding: 0.6rem;
  }

  li {
    position: relative;
    display: grid;
    gap: 0.2rem;
    padding: 0.25rem 0.2rem;
    border-radius: 0.6rem;
    background: var(--control);
  }

  .key {
    align-items: center;
    background: none;
  }

  .earlier {
    grid-area: 1 / 2 / 3;
  }
</style>
