<!-- @component A match from its first move to its final score, played, watched or replayed. -->
<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte'
  import { preferences } from '../device/preferences.ts'
  import Button from '../ui/Button.svelte'
  import { words } from '../words/words.ts'
  import Arena from './Arena.svelte'
  import { Finale } from './finale/finale.svelte.ts'
  import type { MatchModel } from './model/model.ts'
  import type { Presenter } from './model/presenter.svelte.ts'
  import { sceneOf, type Scene } from './model/scene.ts'
  import Ring from './ring/Ring.svelte'
  import Stage from './stage/Stage.svelte'

  interface Props extends Omit<ComponentProps<typeof Arena>, 'stage' | 'controller'> {
    presenter: Presenter
    match: MatchModel
    /** Absent for a spectator. */
    onrematch?: () => void
    /** For a match that a server held. */
    offersProof?: boolean
    /** Stands in for the words before the first round. */
    opening?: Pick<Scene, 'headline' | 'detail'>
    /** Stands in for the usual ring. */
    cover?: Snippet
    /** Goes above the buttons in the ending. */
    remarks?: Snippet
    /** A button that takes the lead from `Rematch`. */
    next?: Snippet
    /** Goes under `Rematch` in the ending. */
    afterword?: Snippet
  }

  const {
    presenter,
    match,
    onrematch,
    offersProof,
    opening,
    cover,
    remarks,
    next,
    afterword,
    ...layout
  }: Props = $props()
  const { isCounting, isFinishing } = $derived(presenter)
  const finale = new Finale(() => match)
  const isClosed = $derived(onrematch ? finale.step === 'dismissed' : finale.step !== 'playing')
  const scene = $derived.by(() => {
    if (isClosed && finale.parts) return finale.parts.closingScene(match)
    return { ...sceneOf(match, preferences.now.hidesMove), ...(!match.rounds[0] && opening) }
  })
</script>

<svelte:window onclickcapture={() => presenter.skip()} />

{#snippet podium()}
  {#if finale.parts}<finale.parts.Podium {match} />{/if}
{/snippet}

{#snippet stage()}
  {const hasPodium = $derived(!onrematch && finale.step === 'shown')}
  <Stage
    {match}
    {scene}
    {isCounting}
    {isFinishing}
    {offersProof}
    podium={hasPodium ? podium : undefined}
  />
{/snippet}

{#snippet controller()}
  {#if isClosed}
    <div class="again stack">
      <Button look="primary" label={words.finale.rematch} onclick={onrematch} />
      {#if finale.parts}
        <Button label={words.finale.result} onclick={() => (finale.step = 'shown')} />
      {/if}
    </div>
  {:else if cover}
    {@render cover()}
  {:else}
    <Ring {presenter} {match} />
  {/if}
{/snippet}

<Arena {match} {stage} controller={onrematch && controller} {...layout} />

{#if onrematch && finale.step === 'shown' && finale.parts}
  <finale.parts.Ending
    {match}
    {onrematch}
    {remarks}
    {next}
    {afterword}
    onclose={() => (finale.step = 'dismissed')}
  />
{/if}

<style>
  .again {
    place-self: center;
    width: min(100%, 18rem);
  }
</style>
