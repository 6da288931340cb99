<script lang="ts">
  import Icon from '../../ui/Icon.svelte'
  import type { Outcome } from '../model/model.ts'
  import type { Face } from '../model/scene.ts'
  import Disc from '../ring/Disc.svelte'

  const { face, outcome }: { face: Face; outcome?: Outcome } = $props()
</script>

<div class="hand" data-face={face} data-outcome={outcome} aria-hidden="true">
  {#if face === 'sealed'}
    <span class="blank sealed"><Icon name="lock" /></span>
  {:else if face === 'empty' || face === 'missed'}
    <span class="blank" data-mark={face === 'empty' ? '?' : '–'}></span>
  {:else}
    <Disc play={face} />
  {/if}
</div>

<style>
  .hand {
    position: relative;
    width: var(--hand);
    border-radius: 50%;
    font-size: calc(var(--hand) * 0.34);
  }

  .blank {
    display: grid;
    place-items: center;
    aspect-ratio: 1;
    border: 0.12rem dashed var(--line);
    border-radius: 50%;
    color: var(--quiet);
    font-weight: 800;
  }

  .blank[data-mark]::before {
    content: attr(data-mark);
  }

  .sealed {
    border: 0;
    background: var(--control);
  }

  [data-outcome] {
    animation: land 220ms ease-out;
  }

  [data-outcome='win'] {
    box-shadow:
      0 0 0 0.07em var(--background),
      0 0 0 0.15em var(--halo, var(--text));
  }

  [data-outcome='loss'] {
    opacity: 0.6;
    scale: 0.84;
  }

  [data-face='bomb'][data-outcome]::after {
    content: '';
    position: absolute;
    inset: 0;
    z-index: 1;
    border-radius: 50%;
    background: #fff;
    opacity: 0;
    pointer-events: none;
    animation: blast 900ms ease-out;
  }

  @keyframes land {
    from {
      scale: 1.2;
    }
  }

  @keyframes blast {
    0%,
    30% {
      opacity: 1;
    }

    to {
      /* Shadows, since a shape this big would make the page scroll. */
      box-shadow:
        0 0 4em 4em #fff,
        0 0 6em 10em var(--rock),
        0 0 8em 16em var(--loss);
    }
  }
</style>
