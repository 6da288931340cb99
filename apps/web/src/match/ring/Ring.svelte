<!-- @component The diagram as the controller. -->
<script lang="ts">
  import type { Gesture, Variant } from '@rpsls/rules'
  import { preferences } from '../../device/preferences.ts'
  import { words } from '../../words/words.ts'
  import { outcomeFor, type MatchModel } from '../model/model.ts'
  import type { Presenter } from '../model/presenter.svelte.ts'
  import Diagram from './Diagram.svelte'
  import Disc from './Disc.svelte'
  import { keyboardMoves } from './keyboard.ts'

  interface Props {
    presenter: Pick<Presenter, 'tap' | 'canPlay' | 'isCounting'>
    match: Pick<MatchModel, 'ownMove' | 'rounds' | 'viewer'> & { settings: { variant: Variant } }
    /** Two people take turns at it, so it shows nothing of where the pointer is. */
    isShared?: boolean
    turn?: number
  }

  const { presenter, match, isShared = false, turn }: Props = $props()
  const variant = $derived(match.settings.variant)
  const isDiscreet = $derived(isShared || preferences.now.hidesMove)
  const sealed = $derived(match.ownMove === 'elsewhere' ? undefined : match.ownMove)
  const last = $derived(sealed || presenter.isCounting ? undefined : match.rounds.at(-1))

  /** Under the pointer or the focus, until it is played: then the result lights the arrows. */
  let considered = $state<Gesture | null>(null)

  function isLit(winner: Gesture, loser: Gesture) {
    if (considered && !isDiscreet) return winner === considered
    const played = last?.moves.map(({ gesture }) => gesture) ?? []
    return played.includes(winner) && played.includes(loser)
  }

  function glowOf(gesture: Gesture) {
    if (!last || match.viewer === null || last.moves[match.viewer].gesture !== gesture) return null
    return outcomeFor(match.viewer, last)
  }

  function play(move: string) {
    considered = null
    presenter.tap(move)
  }

  const onkeydown = $derived(keyboardMoves(variant, play))
</script>

<svelte:window {onkeydown} />

{#snippet node(gesture: Gesture)}
  <button
    type="button"
    class={{ sealed: gesture === sealed }}
    data-glow={glowOf(gesture)}
    aria-disabled={!presenter.canPlay}
    onclick={() => play(gesture)}
    onpointerenter={() => (considered = gesture)}
    onpointerleave={() => (considered = null)}
    onfocus={() => (considered = gesture)}
    onblur={() => (considered = null)}
  >
    <Disc play={gesture} hasLabel />
  </button>
{/snippet}

<div
  class={['ring', { telling: !isDiscreet }]}
  role="group"
  aria-label={words.stage.ring}
  tabindex="-1"
>
  <Diagram {variant} {isLit} {node} {turn} />
</div>

<style>
  .ring {
    display: grid;
    place-content: center;
    /* Any less, and a gesture would be too small for a finger. */
    min-height: min(11.5rem, 94vw);
    container-type: size;
    forced-color-adjust: none;
    user-select: none;
  }

  .ring > :global(*) {
    width: min(100cqmin, 34rem);
  }

  button {
    position: relative;
    display: block;
    width: 100%;
    border-radius: 50%;
    outline-offset: 0.4rem;
    transition: scale 90ms;
  }

  button::before,
  button::after {
    content: '';
    position: absolute;
    inset: -0.32rem;
    border: 0.19rem solid transparent;
    border-radius: 50%;
    pointer-events: none;
  }

  button:focus-visible {
    outline: none;
  }

  button:focus-visible::before,
  .telling .sealed::before,
  .telling button:active::before {
    border-color: var(--hover);
    outline: 0.12rem solid var(--rim);
  }

  @media (hover: hover) {
    .telling button:hover::before {
      border-color: var(--hover);
      outline: 0.12rem solid var(--rim);
    }
  }

  .telling button:active {
    scale: 0.94;
  }

  [data-glow='win'] {
    --glow: var(--win);
  }

  [data-glow='loss'] {
    --glow: var(--loss);
  }

  /* It only fades, so it stays under reduced motion. */
  [data-glow='win']::after,
  [data-glow='loss']::after {
    border-color: var(--glow);
    box-shadow: 0 0 1.6rem 0.2rem var(--glow);
    opacity: 0;
    animation: glow 1.6s ease-in !important;
  }

  @keyframes glow {
    0%,
    60% {
      opacity: 1;
    }
  }
</style>
