<script lang="ts">
  import type { Client, TableState } from '@rpsls/client'
  import type { MatchModel } from '../../match/model/model.ts'
  import { sidesOf } from '../../match/model/sides.ts'
  import Link from '../../navigation/Link.svelte'
  import { HOME } from '../../navigation/route.ts'
  import { linkTo } from '../../share/link.ts'
  import ShareResult from '../../share/ShareResult.svelte'
  import Button from '../../ui/Button.svelte'
  import { toast } from '../../ui/toast.svelte.ts'
  import { words } from '../../words/words.ts'

  const { client, table, match }: { client: Client; table: TableState; match: MatchModel } =
    $props()
  const { seats, series } = $derived(table.room)
  const [own, other] = $derived(sidesOf(match))
  const hasAsked = $derived(seats[own.seat]?.wantsRematch)

  const status = $derived.by(() => {
    if (!seats[other.seat]?.online) return words.presence.gone(other)
    if (hasAsked) return words.finale.asked(other)
    return seats[other.seat]?.wantsRematch ? words.finale.offered(other) : ''
  })
</script>

<p class="centred" style:min-height="1.5rem">
  <span role="status">{status}</span>
  {#if !status}
    <span class="quiet">
      {words.scoreboard.series({ own: series[own.seat], other: series[other.seat] })}
    </span>
  {:else if hasAsked}
    <Button
      look="link"
      label={words.finale.withdraw}
      onclick={() => toast.ifRefused(client.rematch(false))}
    />
  {/if}
</p>
<div class="row">
  <ShareResult {match} link={linkTo({ page: 'replay', id: match.id })} />
  <Link to={{ page: 'replay', id: match.id }} look="button">{words.finale.replay}</Link>
  <Link to={HOME} look="button">{words.presence.leave}</Link>
</div>
