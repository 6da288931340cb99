<script lang="ts">
  import type { Snippet } from 'svelte'
  import Button from '../../ui/Button.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import { words } from '../../words/words.ts'
  import type { MatchModel } from '../model/model.ts'
  import { finalScore } from '../model/narration.ts'
  import Confetti from './Confetti.svelte'
  import Reading from './Reading.svelte'

  interface Props {
    match: MatchModel
    onrematch: () => void
    onclose: () => void
    afterword: Snippet | undefined
  }

  const { match, onrematch, onclose, afterword }: Props = $props()
  const { settings, result, players, viewer } = $derived(match)
  const ending = $derived(result && words.finale.ending(result))
  const winner = $derived(result?.winner ?? null)
  // On a shared device no seat is the viewer's, and whoever won is in the room.
  const isCelebrated = $derived(winner !== null && (viewer ?? winner) === winner)
</script>

<Dialog title={finalScore(match)} {onclose}>
  {#if settings.stake}<p class="stake caution" dir="auto">{settings.stake}</p>{/if}
  {#if ending}<p class="quiet">{ending}</p>{/if}
  {#if result?.cheated}<p class="quiet">{words.finale.cheated}</p>{/if}
  {#if viewer !== null && players.some((player) => player?.bot === 'master')}
    <Reading {match} seat={viewer} />
  {/if}
  <Button look="primary" label={words.finale.rematch} isFirst onclick={onrematch} />
  {@render afterword?.()}
  {#if isCelebrated}<Confetti />{/if}
</Dialog>

<style>
  .stake {
    font-size: 1.2rem;
    font-weight: 650;
  }
</style>
