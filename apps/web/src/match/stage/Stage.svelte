<!-- @component Both hands and the verdict. Its size is fixed, so nothing jumps between rounds. -->
<script lang="ts">
  import Icon from '../../ui/Icon.svelte'
  import { words } from '../../words/words.ts'
  import { outcomeFor, type MatchModel } from '../model/model.ts'
  import { spokenRound } from '../model/narration.ts'
  import type { Scene } from '../model/scene.ts'
  import { sidesOf } from '../model/sides.ts'
  import { openProof } from './open-proof.ts'
  import Throw from './Throw.svelte'

  interface Props {
    match: MatchModel
    scene: Scene
    isCounting: boolean
    /** False inside a dialog, which the proof would replace. */
    offersProof?: boolean
  }

  const { match, scene, isCounting, offersProof = true }: Props = $props()
  const round = $derived(isCounting ? undefined : scene.round)
  const last = $derived(match.rounds.at(-1))
</script>

<div class={['stage centred', { counting: isCounting }]}>
  {#each sidesOf(match) as { seat }, place (seat)}
    <div class="place" style:grid-area={place === 0 ? 'left' : 'right'}>
      <Throw
        face={isCounting ? 'rock' : scene.faces[seat]}
        outcome={round && outcomeFor(seat, round)}
      />
    </div>
  {/each}
  <span class="versus quiet" aria-hidden="true">{words.stage.versus}</span>
  {#if isCounting}
    <p class="headline" aria-hidden="true"><i>1</i> <i>2</i> <i>3</i></p>
  {:else}
    <p class="headline" data-tone={scene.tone}>{scene.headline}</p>
    <p class={['detail', { quiet: !scene.tone }]}>
      <span>{scene.detail}</span>
      {#if round?.verified && offersProof}
        <button type="button" class="link" onclick={() => openProof(match, round)}>
          <Icon name="shield" />
          {words.stage.verified}
        </button>
      {/if}
    </p>
  {/if}
</div>
<p class="spoken" role="status">{last ? spokenRound(match, last) : ''}</p>

<style>
  .stage {
    display: grid;
    grid-template: var(--stage-areas, 'left versus right' 'head head head' 'detail detail detail');
    grid-template-columns: var(--stage-columns, 1fr auto 1fr);
    grid-template-rows: var(--stage-rows, auto minmax(2.6em, auto) minmax(1.6em, auto));
    place-items: center;
    width: 100%;
    max-width: calc(var(--hand) * 3 + 14em);
    margin-inline: auto;
  }

  .versus {
    display: var(--versus, block);
    grid-area: versus;
    font-weight: 700;
  }

  .headline {
    grid-area: head;
    align-self: var(--headline-place, end);
    padding-bottom: 0.1em;
    font-size: var(--headline, 1.8em);
    font-weight: 800;
    line-height: 1.05;
  }

  .detail {
    grid-area: detail;
    align-self: start;
  }

  .link {
    display: inline-flex;
    gap: 0.3em;
    align-items: center;
    margin-inline-start: 0.3em;
    font-size: max(0.78rem, 0.75em);
    white-space: nowrap;
  }

  .counting .place {
    animation: pump 210ms ease-in-out 3;
  }

  i {
    margin-inline: 0.15em;
    font-style: normal;
    animation: beat 1ms backwards;
  }

  i:nth-child(2) {
    animation-delay: 210ms;
  }

  i:nth-child(3) {
    animation-delay: 420ms;
  }

  @keyframes pump {
    50% {
      translate: 0 -16%;
    }
  }

  @keyframes beat {
    from {
      color: var(--line);
    }
  }
</style>
