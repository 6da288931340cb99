<!-- @component Tells a player who has moved whether they may go, and what that asks them to trust. -->
<script lang="ts">
  import type { TableState } from '@rpsls/client'
  import { otherSeat, type Seat } from '@rpsls/rules'
  import { preferences } from '../../device/preferences.ts'
  import { roomRoute } from '../../navigation/route.ts'
  import { online } from '../../online/online.svelte.ts'
  import { linkTo } from '../../share/link.ts'
  import { sendLink } from '../../share/send-link.ts'
  import Button from '../../ui/Button.svelte'
  import { words } from '../../words/words.ts'

  const { table, seat }: { table: TableState; seat: Seat } = $props()
  const { entrust, turns } = words
  const { code, match, seats, settings } = $derived(table.room)
  const { move } = $derived(table)
  const other = $derived(seats[otherSeat(seat)])
  const isWaiting = $derived(
    move.status === 'sealed' && !match?.commitments[otherSeat(seat)] && !other?.bot,
  )

  const advice = $derived.by(() => {
    if (move.status === 'sealed' && move.held) {
      return settings.turnDays ? entrust.byTurns : entrust.held
    }
    const { link, welcome } = online.state ?? {}
    const canHold = link === 'online' && welcome?.features?.includes('early')
    return canHold && preferences.now.entrustsMove && !settings.turnDays
      ? entrust.mayGo
      : entrust.stay
  })

  function sendBack() {
    const link = linkTo(roomRoute(code))
    void sendLink(link, turns.yourTurn, { title: turns.sendBack, detail: turns.sendBackDetail })
  }
</script>

{#if isWaiting}
  <div class={['veil', { late: other?.online }]}>
    <div class="note card stack centred small">
      <p>{advice}</p>
      {#if settings.turnDays}
        <Button look="primary" icon="share" label={turns.sendBack} onclick={sendBack} />
      {/if}
    </div>
  </div>
{/if}

<style>
  .veil {
    z-index: 1;
    display: grid;
    place-items: center;
    background: var(--veil);
    box-shadow: 0 0 0 0.3rem var(--veil);
    --veil: color-mix(in srgb, var(--background) 65%, transparent);
  }

  .note {
    gap: 0.5rem;
    max-width: 17.5rem;
    padding: 0.7rem 0.8rem;
    border: 1px solid var(--line);
  }

  /* Between two who are both there, most waits are over before it would be of use. */
  .late {
    animation: appear 250ms 1.5s backwards;
  }

  @keyframes appear {
    from {
      visibility: hidden;
      opacity: 0;
    }
  }
</style>
