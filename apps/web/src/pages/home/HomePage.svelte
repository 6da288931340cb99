<script lang="ts">
  import { withSeat, type BotLevel } from '@rpsls/rules'
  import { onDestroy } from 'svelte'
  import { HAS_SERVER } from '../../device/addresses.ts'
  import { identity } from '../../device/identity.ts'
  import Page from '../../frame/Page.svelte'
  import Match from '../../match/Match.svelte'
  import { goalOf } from '../../match/model/narration.ts'
  import Button from '../../ui/Button.svelte'
  import { overlay } from '../../ui/overlay.svelte.ts'
  import { words } from '../../words/words.ts'
  import GamesLoader from './games/GamesLoader.svelte'
  import LobbyLoader from './lobby/LobbyLoader.svelte'
  import { Solo } from './solo/solo.ts'
  import WaysToPlay from './WaysToPlay.svelte'

  const solo = new Solo()
  const { presenter } = solo
  const restart = () => void solo.restart()
  const openOptions = () =>
    overlay.open(import('./solo/SoloOptionsDialog.svelte'), { onstart: restart })

  // The name can be changed in mid-match.
  const own = $derived({ id: identity.id, name: identity.name, bot: null })
  const shown = $derived(presenter.match)
  const match = $derived(shown && { ...shown, players: withSeat(shown.players, 0, own) })

  onDestroy(() => solo.close())
</script>

<Page {presenter} variant={match?.settings.variant} onrestart={restart}>
  {#if HAS_SERVER}<GamesLoader />{/if}
  {#if match}
    <Match {presenter} {match} onrematch={restart}>
      {#snippet caption()}
        {goalOf(match.settings)} · {words.bots[match.players[1]?.bot as BotLevel].style} ·
        <Button look="link" label={words.common.change} onclick={openOptions} />
      {/snippet}
      {#snippet actions()}<WaysToPlay />{/snippet}
      {#snippet extras()}
        {#if HAS_SERVER}<LobbyLoader />{/if}
      {/snippet}
      {#snippet afterword()}
        {#await import('./solo/Afterword.svelte') then { default: Afterword }}
          <Afterword {match} onrestart={restart} />
        {/await}
      {/snippet}
    </Match>
  {/if}
</Page>
