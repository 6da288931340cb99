<!-- @component All that a player agrees to by joining. -->
<script lang="ts">
  import type { Settings } from '@rpsls/rules'
  import { isolated, labels, words } from '../../words/words.ts'
  import { formatOf, paceOf } from './terms.ts'

  const { settings }: { settings: Settings } = $props()
</script>

<div>
  {#if settings.stake}<p class="stake caution">{isolated(settings.stake)}</p>{/if}
  <p class="quiet">{labels(formatOf(settings), paceOf(settings))}</p>
  {#if settings.listed}<p>{words.terms.listedDetail}</p>{/if}
</div>

<style>
  .stake {
    font-size: 1.15em;
    font-weight: 650;
  }
</style>
