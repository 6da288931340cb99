<!-- @component What a public match did to the player's rating, or why it did nothing. -->
<script lang="ts">
  import type { Client } from '@rpsls/client'
  import { isTryLater, type RatingChange } from '@rpsls/protocol'
  import { words } from '../../words/words.ts'

  const RETRY_MS = 3000

  const { client, matchId }: { client: Client; matchId: string } = $props()
  const { rating } = words
  let result = $state.raw<RatingChange>()
  const {
    change = null,
    whyNot = null,
    ranking = null,
  } = $derived(result ?? ({} as Partial<RatingChange>))

  // The prop is read anew at each view of the room, and this only changes with the match.
  const id = $derived(matchId)

  $effect(() => {
    let timer: number | undefined
    let isWanted = true
    async function ask() {
      const reply = await client.ratingChange(id)
      if (!isWanted) return
      if (reply.ok) result = reply
      else if (isTryLater(reply.error)) timer = window.setTimeout(() => void ask(), RETRY_MS)
    }
    void ask()
    return () => {
      isWanted = false
      clearTimeout(timer)
    }
  })
</script>

<p class="centred small" aria-live="polite">
  {#if whyNot}
    <span class="quiet">{rating.whyNot({ why: whyNot })}</span>
  {:else if ranking && change !== null}
    <strong data-tone={change === 0 ? undefined : change > 0 ? 'win' : 'loss'}>
      {rating.moved({
        rating: ranking.rating,
        way: change < 0 ? 'down' : 'up',
        points: Math.abs(change),
      })}
    </strong>
    <span class="quiet">
      {ranking.rank
        ? rating.ranked({ rank: ranking.rank })
        : rating.toGo({ matches: ranking.matchesToGo })}
    </span>
  {/if}
</p>

<style>
  p {
    display: grid;
    align-content: center;
    min-height: 2.7em;
  }
</style>
