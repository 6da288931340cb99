<!-- @component The live part of a knockout: as a tree once that fits, and until then as a stage's pairings. -->
<script lang="ts">
  import type { PairingView, PartyView } from '@rpsls/protocol'
  import type { Named } from '@rpsls/rules'
  import { words } from '../../../words/words.ts'
  import Crowd from '../parts/Crowd.svelte'
  import PairingCard from '../parts/PairingCard.svelte'
  import { currentStage } from './heading.ts'

  /** A card with its gaps, in ems. */
  const [CARD_WIDTH, CARD_HEIGHT] = [11.5, 4.1]
  const SMALLEST_PX = 13.5
  /** The tree always reaches back this far, so that the way to the final shows. */
  const STAGES_KEPT = 3

  type Props = { view: PartyView; cast: Map<string | null, Named>; lit: string | null }

  const { view, cast, lit }: Props = $props()
  let width = $state(0)
  let height = $state(0)

  const stage = $derived(currentStage(view))
  const ofStage = (number: number) => view.pairings.filter((each) => each.stage === number)
  const sizeFor = (columns: number, rows: number) =>
    Math.min(width / columns / CARD_WIDTH, height / rows / CARD_HEIGHT)

  const tree = $derived.by(() => {
    const last = view.stages ?? 1
    const from = (first: number) =>
      Array.from({ length: last - first + 1 }, (_, at) => ofStage(first + at))
    const trees = [Math.max(Math.min(stage, last - STAGES_KEPT + 1), 1), stage].map(from)
    return trees.find((columns) => sizeFor(columns.length, columns[0]?.length ?? 1) >= SMALLEST_PX)
  })

  /** This stage, and whatever has already begun in the next. */
  const cards = $derived(
    view.pairings.filter(
      (each) => each.by !== 'bye' && (each.stage === stage || (each.stage > stage && each.room)),
    ),
  )
  const grid = $derived(
    [1, 2, 3, 4, 5, 6]
      .map((columns) => ({ columns, size: sizeFor(columns, Math.ceil(cards.length / columns)) }))
      .reduce((best, each) => (each.size > best.size ? each : best)),
  )

  const stateOf = ({ room, by }: PairingView) =>
    room && room === lit ? 'lit' : room && !by ? 'live' : undefined
</script>

<div class="bracket" bind:clientWidth={width} bind:clientHeight={height}>
  {#if tree}
    <div class="tree" style:--size="{sizeFor(tree.length, tree[0]?.length ?? 1)}px">
      {#each tree as column, at (at)}
        <ol>
          {#each column as pairing, row (row)}
            <li><PairingCard {pairing} {cast} state={stateOf(pairing)} /></li>
          {/each}
        </ol>
      {/each}
    </div>
  {:else if grid.size >= SMALLEST_PX}
    <ol class="grid" style:--size="{grid.size}px" style:--columns={grid.columns}>
      {#each cards as pairing (pairing.players.join())}
        <li><PairingCard {pairing} {cast} state={stateOf(pairing)} /></li>
      {/each}
    </ol>
  {:else}
    <Crowd
      players={view.players.filter(({ status }) => status === 'in')}
      label={words.party.stillIn}
    />
  {/if}
</div>

<style>
  .bracket {
    position: relative;
    display: grid;
    min-height: 17rem;
  }

  .tree,
  .grid {
    position: absolute;
    inset: 0;
    display: grid;
    font-size: min(var(--size), 1.7rem);
  }

  .grid {
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 0.25em 0.5em;
    align-content: start;
  }

  .tree {
    --gap: 1.2em;
    grid-auto-columns: minmax(0, 14em);
    grid-auto-flow: column;
    gap: var(--gap);
    justify-content: center;
  }

  .tree ol {
    display: grid;
    grid-auto-rows: 1fr;
    grid-template-columns: minmax(0, 1fr);
  }

  .tree li {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
  }

  /* Each pairing's winner runs along a line to the middle of it and its neighbour, and on from there. */
  .tree ol:not(:last-child) li::after,
  .tree ol:not(:first-child) li::before {
    content: '';
    position: absolute;
    width: calc(var(--gap) / 2);
    border: 0 solid var(--line);
  }

  .tree ol:not(:last-child) li::after {
    inset-block: 50% 0;
    inset-inline-start: 100%;
    border-block-start-width: 0.12em;
    border-inline-end-width: 0.12em;
  }

  .tree ol:not(:last-child) li:nth-child(even)::after {
    inset-block: 0 50%;
    border-block-width: 0 0.12em;
  }

  .tree ol:not(:first-child) li::before {
    inset-block-start: 50%;
    inset-inline-end: 100%;
    border-block-start-width: 0.12em;
  }
</style>
