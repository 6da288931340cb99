<script lang="ts">
  import { tick } from 'svelte'
  import Page from '../../frame/Page.svelte'
  import Match from '../../match/Match.svelte'
  import type { MatchModel } from '../../match/model/model.ts'
  import { sideOf } from '../../match/model/sides.ts'
  import Badge from '../../match/scoreboard/Badge.svelte'
  import type { Duel } from '../../play/duel.svelte.ts'
  import { overlay } from '../../ui/overlay.svelte.ts'
  import { words } from '../../words/words.ts'

  const { duel, match }: { duel: Duel; match: MatchModel } = $props()
  const { presenter } = $derived(duel)
  const next = $derived(sideOf(match, duel.turn))
  const { sameDevice } = words

  // The cover and the ring replace each other, so focus is handed from one to the other.
  async function uncover() {
    if (!presenter.canPlay) return
    duel.isCovered = false
    // The ring appears under the finger, where a double tap would land.
    presenter.startBurst()
    await tick()
    document.querySelector<HTMLElement>('.ring')?.focus()
  }

  function restart() {
    const onyes = () => void duel.restart()
    if (match.rounds.length === 0 || match.result) onyes()
    else overlay.open(import('../../ui/Question.svelte'), { ...words.startOver, onyes })
  }
</script>

{#snippet cover()}
  {#if !match.result}
    <div class="cover card stack centred">
      <Badge side={next} />
      <p><strong>{sameDevice.pass(next)}</strong></p>
      <p class="quiet small">{sameDevice.lookAway}</p>
      <button
        type="button"
        class="button primary"
        aria-disabled={!presenter.canPlay}
        onclick={uncover}
        {@attach (button: HTMLElement) => button.focus()}
      >
        {sameDevice.ready(next)}
      </button>
    </div>
  {/if}
{/snippet}

<Page variant={match.settings.variant} onrestart={restart}>
  <Match
    {presenter}
    {match}
    actionsHeight="0rem"
    cover={duel.isCovered ? cover : undefined}
    onrematch={() => duel.rematch()}
  >
    {#snippet presence()}
      <p class="turn quiet one-line centred">
        {duel.isCovered ? '' : words.presence.choosing(next)}
      </p>
    {/snippet}
  </Match>
</Page>

<style>
  .cover {
    gap: 0.5rem;
    place-content: center;
    justify-items: center;
    width: min(100cqw, 24rem);
    height: min(100cqh, 22rem);
  }

  .button {
    width: 100%;
  }

  .turn {
    min-height: 1.3em;
  }
</style>
