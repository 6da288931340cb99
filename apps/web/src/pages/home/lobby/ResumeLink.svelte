<!-- @component Leads back to a match that the player walked away from, or to a friend who has come. -->
<script lang="ts">
  import { otherSeat, SEATS } from '@rpsls/rules'
  import { onMount } from 'svelte'
  import { callPlayer } from '../../../device/attention.ts'
  import { identity } from '../../../device/identity.ts'
  import { deviceStorage } from '../../../device/storage.ts'
  import Link from '../../../navigation/Link.svelte'
  import { roomRoute } from '../../../navigation/route.ts'
  import { router } from '../../../navigation/router.svelte.ts'
  import { readRoom } from '../../../online/api.ts'
  import { matchHistory, remember } from '../../../online/history.ts'
  import { overlay } from '../../../ui/overlay.svelte.ts'
  import { words } from '../../../words/words.ts'

  /** The page is not in the room, or the match would start without its player. So it asks. */
  const ASK_EVERY_MS = 3000

  let way = $state.raw<{ code: string; label: string }>()

  /** True if the room still waits for a friend. */
  async function look(): Promise<boolean> {
    const { running: code } = matchHistory.now
    // A guest's tab shares the device's history, but not its seats.
    if (!code || identity.storage !== deviceStorage) return false
    const reply = await readRoom(code)
    if (!reply.ok && reply.error.code !== 'room_not_found') return false
    const room = reply.ok ? reply.room : null
    const seat = SEATS.find((each) => room?.seats[each]?.id === identity.id)
    if (!room || seat === undefined || room.match?.result) {
      // If it ended while the player was away, it still belongs among their recent matches.
      if (room && seat !== undefined) remember({ room, seat })
      matchHistory.set({ running: null })
    } else if (room.match) way = { code, label: words.home.resume }
    else if (room.seats[otherSeat(seat)]?.online) {
      way = { code, label: words.home.friendWaits }
      // On a phone the link is below the fold.
      const onaccept = () => router.go(roomRoute(code))
      if (overlay.current) callPlayer(words.paired.title)
      else overlay.open(import('../../../lobby/PairedDialog.svelte'), { onaccept })
    } else return true
    return false
  }

  onMount(() => {
    const ask = async () => {
      if (!(await look())) clearInterval(timer)
    }
    const timer = setInterval(() => void ask(), ASK_EVERY_MS)
    void ask()
    return () => clearInterval(timer)
  })
</script>

{#if way}
  <Link to={roomRoute(way.code)} look="button">
    <span class="dot"></span>{way.label}
  </Link>
{/if}
