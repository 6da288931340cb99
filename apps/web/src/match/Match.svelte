<!-- @component A match from its first move to its final score, played or watched. -->
<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte'
  import { preferences } from '../device/preferences.ts'
  import Button from '../ui/Button.svelte'
  import { words } from '../words/words.ts'
  import Arena from './Arena.svelte'
  import { Finale } from './finale/finale.svelte.ts'
  import type { MatchModel } from './model/model.ts'
  import type { Presenter } from './model/presenter.svelte.ts'
  import { closingScene, sceneOf } from './model/scene.ts'
  import Ring from './ring/Ring.svelte'

  type Layout = Omit<ComponentProps<typeof Arena>, 'scene' | 'isCounting' | 'controller'>

  interface Props extends Layout {
    presenter: Presenter
    match: MatchModel
    /** Absent for a spectator. */
    onrematch?: () => void
    /** Stands in for the ring. */
    cover?: Snippet
    /** Goes under `Rematch` in the final-score dialog. */
    afterword?: Snippet
  }

  const { presenter, match, onrematch, cover, afterword, ...layout }: Props = $props()
  const { isCounting } = $derived(presenter)
  const finale = new Finale(() => match)
  const isClosed = $derived(onrematch ? finale.step === 'dismissed' : finale.step !== 'playing')
  const scene = $derived(isClosed ? closingScene(match) : sceneOf(match, preferences.now.hidesMove))
</script>

{#snippet controller()}
  {#if isClosed}
    <div class="again stack">
      <Button look="primary" label={words.finale.rematch} onclick={onrematch} />
      {#if finale.Dialog}
        <Button label={words.finale.result} onclick={() => (finale.step = 'shown')} />
      {/if}
    </div>
  {:else if cover}
    {@render cover()}
  {:else}
    <Ring {presenter} {match} />
  {/if}
{/snippet}

<Arena {match} {scene} {isCounting} controller={onrematch && controller} {...layout} />

{#if onrematch && finale.step === 'shown' && finale.Dialog}
  <finale.Dialog {match} {onrematch} {afterword} onclose={() => (finale.step = 'dismissed')} />
{/if}

<style>
  .again {
    width: min(100cqw, 18rem);
  }
</style>
