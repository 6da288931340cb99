<!-- @component The player's strongest habit, beside how often luck would have done the same. -->
<script lang="ts">
  import { findHabit } from '@rpsls/bots'
  import type { Seat } from '@rpsls/rules'
  import { words } from '../../words/words.ts'
  import type { MatchModel } from '../model/model.ts'
  import { habitSentence } from './habit.ts'

  const { match, seat }: { match: MatchModel; seat: Seat } = $props()
  const habit = $derived(findHabit(match.settings.variant, match.rounds, seat))
</script>

{#snippet bar(label: string, part: number, colour: string)}
  <dt class="quiet">{label}</dt>
  <dd>
    <span class="track"><span style:width="{part * 100}%" style:background={colour}></span></span>
    {words.habit.share({ part })}
  </dd>
{/snippet}

<section class="card inset stack" aria-labelledby="reading">
  <h3 id="reading" class="quiet small">{words.habit.title}</h3>
  {#if habit}
    <p>{habitSentence(habit.pattern, habit)}</p>
    <dl class="small">
      {@render bar(words.habit.you, habit.times / habit.outOf, 'var(--clock)')}
      {@render bar(words.habit.chance, habit.chance, 'var(--quiet)')}
    </dl>
  {:else}
    <p>{words.habit.none({ rounds: match.rounds.length })}</p>
  {/if}
</section>

<style>
  section {
    gap: 0.4rem;
  }

  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.3rem 0.7rem;
  }

  dd {
    display: grid;
    grid-template-columns: 1fr 3em;
    align-items: center;
    font-weight: 700;
    text-align: end;
  }

  .track {
    display: flex;
    height: 0.6rem;
    border-radius: 1rem;
    background: var(--control);
    forced-color-adjust: none;
  }

  .track span {
    border-radius: inherit;
  }
</style>
