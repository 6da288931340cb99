<script lang="ts">
  import { HAS_SERVER } from '../../../device/addresses.ts'
  import Preferences from '../../../options/Preferences.svelte'
  import Button from '../../../ui/Button.svelte'
  import Dialog from '../../../ui/Dialog.svelte'
  import { overlay } from '../../../ui/overlay.svelte.ts'
  import { words } from '../../../words/words.ts'
  import { letOthersWatch } from '../solo/let-others-watch.ts'
  import Records from '../solo/Records.svelte'
  import { unseenNews } from './news.ts'

  const { menu } = words
  let complaint = $state<string | null>(null)

  const showOff = async () => (complaint = await letOthersWatch())
  const leaderboard = () => overlay.open(import('../lobby/LeaderboardDialog.svelte'), {})
  const recent = () => overlay.open(import('./RecentDialog.svelte'), {})
  const news = () => overlay.open(import('./NewsDialog.svelte'), {})
</script>

<Dialog title={words.home.more}>
  <div class="tiles small">
    {#if HAS_SERVER}
      <Button label={words.lobby.leaderboard} onclick={leaderboard} />
      <Button label={menu.recent} onclick={recent} />
      <Button label={menu.watchers} onclick={showOff} />
    {/if}
    <button type="button" class="button" onclick={news}>
      {words.news.title}
      {#if unseenNews().length > 0}<span class="dot"></span>{/if}
    </button>
  </div>
  {#if complaint}<p class="error" role="alert">{complaint}</p>{/if}
  <Records />
  <Preferences />
  <p class="credits quiet">
    <a href="https://fontawesome.com/license/free" target="_blank" rel="noreferrer">{menu.icons}</a>
    · {menu.font}
  </p>
</Dialog>

<style>
  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(40%, 1fr));
    gap: 0.5rem;
  }

  .credits {
    font-size: 0.75rem;
  }
</style>
