<script lang="ts">
  import type { Snippet } from 'svelte'
  import Countdown from '../../ui/Countdown.svelte'
  import { isolated, labels, words } from '../../words/words.ts'
  import type { MatchModel } from '../model/model.ts'
  import { goalOf, standingOf } from '../model/narration.ts'
  import { sidesOf, type Side } from '../model/sides.ts'
  import Avatar from './Avatar.svelte'

  /** Past this, a mark for each win would be too thin to count. */
  const MOST_PIPS = 10

  const { match, caption }: { match: MatchModel; caption?: Snippet } = $props()
  const [left, right] = $derived(sidesOf(match))
  const { target, stake } = $derived(match.settings)
  const { endsAt, series = [0, 0], audience } = $derived(match)
  const say = words.scoreboard
  const isMatchPoint = $derived(
    !match.result && target !== null && target > 1 && match.score.includes(target - 1),
  )
  const standing = $derived(
    labels(
      !match.result && say.round({ number: (match.rounds.at(-1)?.number ?? 0) + 1 }),
      goalOf(match.settings),
      series.some(Boolean) && say.series({ own: series[left.seat], other: series[right.seat] }),
      audience && say.audience({ audience }),
    ),
  )
</script>

{#snippet player(side: Side)}
  <div class={['side split', { right: side === right }]} aria-hidden="true">
    <Avatar player={match.players[side.seat]} />
    <div class="who">
      <div class="name one-line" translate={side.who === 'you' ? 'yes' : 'no'}>
        {side.who === 'you' ? say.you : side.name}
      </div>
      {#if target && target <= MOST_PIPS}
        <div class="pips">
          {#each { length: target }, pip}<span class={{ won: pip < side.score }}></span>{/each}
        </div>
      {/if}
    </div>
  </div>
{/snippet}

<!-- The stage has the viewer on the left in any language, and a score stays beside its owner. -->
<section class={{ tense: isMatchPoint }} aria-label={say.title} dir="ltr">
  <p class="spoken">{say.score(standingOf(match))}</p>
  {@render player(left)}
  <div class="score" aria-hidden="true" translate="no">{left.score}<span>:</span>{right.score}</div>
  {@render player(right)}
  <p class="point" role="status">
    {#if isMatchPoint}<span>{say.matchPoint}</span>{/if}
  </p>
  <p class="caption quiet centred" dir={words.app.direction === 'rtl' ? 'rtl' : 'ltr'}>
    {#if endsAt}
      <span><Countdown until={endsAt} label={say.timeLeft} /> ·</span>
    {/if}
    {#if caption}{@render caption()}{:else}<span>{standing}</span>{/if}
    {#if stake}<strong class="one-line">{isolated(stake)}</strong>{/if}
  </p>
</section>

<style>
  section {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    gap: 0.1em 0.4em;
    align-items: center;
    padding: 0.65em 0.7em 0.3em;
    border-radius: 1.1em;
    background: var(--card);
    font-size: var(--board, clamp(0.8rem, 4vw, 1rem));
  }

  .side {
    gap: 0.5em;
  }

  .right,
  .right .pips {
    flex-direction: row-reverse;
    text-align: right;
  }

  .who {
    flex: 1;
    min-width: 0;
  }

  .name {
    font-weight: 700;
    line-height: 1.15;
    white-space: var(--name-wrap, nowrap);
  }

  .pips {
    display: flex;
    gap: 0.18em;
    margin-top: 0.25em;
  }

  .pips span {
    flex: 0 1 1.3em;
    height: 0.32em;
    border-radius: 1em;
    background: var(--line);
  }

  .pips .won {
    background: var(--text);
    animation: pop 400ms;
  }

  .tense {
    box-shadow: inset 0 0 0 0.12rem var(--clock);
  }

  /* It hangs from the board's edge, so that nothing has to make room for it. */
  .point {
    position: absolute;
    inset: auto 0 calc(100% - 0.75em);
    display: flex;
    justify-content: center;
    font-size: max(0.75rem, 0.7em);
  }

  .point span {
    padding-inline: 0.7em;
    border: 1px solid transparent;
    border-radius: 1em;
    background: var(--rock);
    color: var(--ink);
    font-weight: 800;
    animation: pop 400ms;
  }

  .score {
    font-size: 2.3em;
    font-weight: 800;
    line-height: 1;
    white-space: nowrap;
  }

  .score span {
    margin-inline: 0.1em;
    color: var(--quiet);
  }

  .caption {
    grid-column: 1 / -1;
    font-size: max(0.78rem, 0.75em);
    line-height: max(1.5rem, 1.6em);
  }

  strong {
    display: block;
    color: var(--text);
    font-weight: 600;
  }

  /* The names go under the faces and the score, and have half the width each. */
  @container (max-width: 16rem) {
    section {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }

    .score {
      position: absolute;
      inset: 0.35em 0 auto;
      text-align: center;
    }

    .side {
      flex-direction: column;
      align-items: start;
    }

    .right {
      align-items: end;
    }

    .who {
      width: 100%;
    }
  }

  @media (forced-colors: active) {
    .pips span {
      height: 0.55em;
      border: 1px solid CanvasText;
      background: Canvas;
      forced-color-adjust: none;
    }

    .pips .won {
      background: CanvasText;
    }
  }
</style>
