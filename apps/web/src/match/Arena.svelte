<!-- @component Lays out a match for any screen: scoreboard, stage, controller and side column. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import { words } from '../words/words.ts'
  import type { MatchModel } from './model/model.ts'
  import type { Scene } from './model/scene.ts'
  import Scoreboard from './scoreboard/Scoreboard.svelte'
  import Stage from './stage/Stage.svelte'

  interface Props {
    match: MatchModel
    scene: Scene
    isCounting: boolean
    /** The height that a phone keeps for `actions`, where it has height to spare. */
    actionsHeight?: string
    /** Stands in for the scoreboard's usual caption. */
    caption?: Snippet
    presence?: Snippet
    /** Without it, the stage takes the whole screen. */
    controller?: Snippet
    actions?: Snippet
    extras?: Snippet
  }

  const { match, scene, isCounting, actionsHeight = '3.35rem', ...parts }: Props = $props()
</script>

<div class="arena" style:--actions={actionsHeight}>
  <div class={['play', { watching: !parts.controller }]}>
    <div class="board"><Scoreboard {match} caption={parts.caption} /></div>
    <div class="stage">
      <Stage {match} {scene} {isCounting} />
      {@render parts.presence?.()}
    </div>
    {#if parts.controller}<div class="controller">{@render parts.controller()}</div>{/if}
  </div>
  <div class="side">
    {@render parts.actions?.()}
    <section class={['rounds card', { empty: match.rounds.length === 0 }]} aria-labelledby="rounds">
      <h2 id="rounds">{words.rounds.title}</h2>
      {#if match.rounds.length === 0}
        <p class="quiet small">{words.rounds.none}</p>
      {:else}
        {#await import('./stage/RoundList.svelte') then { default: RoundList }}
          <RoundList {match} />
        {:catch}
          <p class="quiet small">{words.common.notLoaded}</p>
        {/await}
      {/if}
    </section>
    {@render parts.extras?.()}
  </div>
</div>

<style>
  .arena {
    --screen: calc(100svh - var(--header));
    max-width: 36rem;
    margin: auto;
    padding-bottom: 1rem;
  }

  .play {
    --hand: clamp(3.4rem, 11vh, 8rem);
    display: grid;
    grid-template: 'board' auto 'stage' auto 'controller' minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.5rem;
    height: max(var(--screen) - var(--actions), min(var(--screen), 28rem), 18rem);
    padding-bottom: 0.5rem;
  }

  .board {
    grid-area: board;
  }

  .stage {
    position: relative;
    grid-area: stage;
    align-self: center;
    padding: 0.4rem 0.25rem 0;
  }

  .controller {
    display: grid;
    grid-area: controller;
    place-content: center;
    container-type: size;
  }

  .side {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
  }

  h2 {
    margin-bottom: 0.6rem;
    font-size: 1.05rem;
  }

  .empty {
    display: none;
  }

  /* Short of height, the hands stand beside the headline. */
  @media (max-height: 45em) and (orientation: portrait), (max-height: 30em) {
    .play:not(.watching) {
      --hand: 3.4rem;
      --headline: clamp(1.35rem, 7vmin, 1.7rem);
      --stage-areas: 'left head right' 'detail detail detail';
      --stage-columns: auto 1fr auto;
      --stage-rows: auto minmax(1.6em, auto);
      --headline-place: center;
      --versus: none;
    }
  }

  @media (orientation: landscape) {
    .arena {
      max-width: none;
    }

    .play {
      grid-template: 'board controller' auto 'stage controller' 1fr / minmax(0, 6fr) minmax(0, 5fr);
      column-gap: 1rem;
      height: max(var(--screen), 15rem);
    }

    .board {
      --board: clamp(0.76rem, 1.9vw, 1rem);
    }
  }

  .play.watching {
    --hand: min(30vw, 25vh, 10rem);
    --halo: var(--win);
    --headline: min(1.8em, 7vw);
    --stage-rows: auto minmax(min(4em, 12vh), auto) minmax(1.6em, auto);
    grid-template: 'board' auto 'stage' 1fr / minmax(0, 1fr);
    height: auto;
    min-height: min(var(--screen) - var(--actions), 120vw, 28rem);
  }

  @media (min-width: 60em) and (min-height: 35em) and (orientation: landscape) {
    .arena {
      display: grid;
      grid-template-columns: minmax(0, 1fr) 21rem;
      gap: 1.5rem;
      height: var(--screen);
      padding-bottom: 1.5rem;
    }

    .play {
      --hand: min(9vw, 10rem);
      column-gap: 2rem;
      grid-template: 'board board' auto 'stage controller' 1fr / minmax(0, 5fr) minmax(0, 6fr);
      height: auto;
      padding: 0;
    }

    .board {
      --board: 1.6rem;
    }

    .stage {
      --stage-rows: auto minmax(3.6em, auto) minmax(1.7em, auto);
      font-size: min(1.5vw, 1.3rem);
    }

    .play.watching {
      --hand: min(20vw, 29vh);
      --headline: 2.1em;
      --headline-place: center;
      min-height: 0;
    }

    .watching .stage {
      --stage-rows: auto minmax(4.2em, auto) minmax(1.7em, auto);
      font-size: min(2vw, 1.5rem);
    }

    .side {
      min-height: 0;
      gap: 0.75rem;
    }

    .rounds {
      display: block;
      flex: 1 1 0;
      min-height: 5rem;
      overflow-y: auto;
    }
  }

  /* Too square for the stage to stand beside a ring of any size. */
  @media (min-width: 60em) and (min-height: 45em) and (orientation: landscape) and (max-aspect-ratio: 3/2) {
    .play:not(.watching) {
      --hand: 11vh;
      grid-template: 'board' auto 'stage' auto 'controller' minmax(0, 1fr) / minmax(0, 1fr);
    }

    .play:not(.watching) .stage {
      --stage-rows: auto minmax(2.4em, auto) minmax(1.7em, auto);
    }
  }
</style>
