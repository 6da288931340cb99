<script lang="ts">
  import { gesturesOf } from '@rpsls/rules'

  const PIECES = 30
  const COLOURS = gesturesOf('rpsls')
</script>

<div aria-hidden="true">
  {#each { length: PIECES }, piece}
    <span
      style:left="{(100 * piece) / PIECES}%"
      style:background="var(--{COLOURS[piece % COLOURS.length]})"
      style:--luck={Math.random()}
      style:--drift={Math.random() - 0.5}
    ></span>
  {/each}
</div>

<style>
  div {
    position: absolute;
    inset: -1rem 0 0;
    overflow: hidden;
    pointer-events: none;
  }

  /* Out of sight until it falls, so reduced motion shows none. */
  span {
    position: absolute;
    bottom: 100%;
    width: 0.55rem;
    height: 0.85rem;
    border-radius: 0.15rem;
    animation: fall calc(1.9s + var(--drift) * 1s) ease-in calc(0.2s + var(--luck) * 0.7s);
  }

  @keyframes fall {
    75% {
      opacity: 1;
    }

    to {
      opacity: 0;
      translate: calc(var(--drift) * 30cqw) calc(100cqh + 2rem);
      rotate: 1 1 0.5 calc(400deg + var(--luck) * 900deg);
    }
  }
</style>
