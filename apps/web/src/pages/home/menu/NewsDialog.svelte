<script lang="ts">
  import { onMount } from 'svelte'
  import Dialog from '../../../ui/Dialog.svelte'
  import { words } from '../../../words/words.ts'
  import { FEATURES, markNewsSeen, unseenNews } from './news.ts'

  const unseen = unseenNews()
  onMount(markNewsSeen)
</script>

<Dialog title={words.news.title}>
  <ul class="stack">
    {#each unseen.length > 0 ? unseen : FEATURES as feature (feature)}
      <li><span class="dot"></span>{words.news.items[feature]}</li>
    {/each}
  </ul>
</Dialog>

<style>
  li {
    display: flex;
    gap: 0.6rem;
    align-items: baseline;
  }
</style>
