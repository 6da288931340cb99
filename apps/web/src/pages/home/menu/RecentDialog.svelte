<script lang="ts">
  import Link from '../../../navigation/Link.svelte'
  import { matchHistory } from '../../../online/history.ts'
  import Dialog from '../../../ui/Dialog.svelte'
  import { words } from '../../../words/words.ts'

  const { menu } = words
  const { finished } = $derived(matchHistory.now)
</script>

<Dialog title={menu.recent}>
  {#if finished.length === 0}
    <p class="quiet">{menu.noRecent}</p>
  {:else}
    <ul class="links">
      {#each finished as { id, opponent, score, outcome, endedAt } (id)}
        <li>
          <Link to={{ page: 'replay', id }}>
            <strong data-tone={outcome}>{menu.outcome({ outcome, score })}</strong>
            <span class="one-line">{menu.against({ opponent })}</span>
            <span class="quiet small">{menu.day({ endedAt })}</span>
          </Link>
        </li>
      {/each}
    </ul>
  {/if}
</Dialog>

<style>
  li :global(a) {
    display: flex;
    flex-wrap: wrap;
    row-gap: 0;
  }

  strong {
    min-width: 4.5rem;
  }

  .one-line {
    flex: 1 1 7rem;
  }
</style>
