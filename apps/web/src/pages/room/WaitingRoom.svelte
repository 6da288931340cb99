<!-- @component A room whose first match has not started. -->
<script lang="ts">
  import type { TableState } from '@rpsls/client'
  import { otherSeat } from '@rpsls/rules'
  import Notice from '../../frame/Notice.svelte'
  import { termsOf } from '../../match/model/narration.ts'
  import { namesOf } from '../../match/model/sides.ts'
  import Link from '../../navigation/Link.svelte'
  import { HOME, roomRoute } from '../../navigation/route.ts'
  import { router } from '../../navigation/router.svelte.ts'
  import { online } from '../../online/online.svelte.ts'
  import TwinNotice from '../../online/TwinNotice.svelte'
  import { linkTo } from '../../share/link.ts'
  import ShareLink from '../../share/ShareLink.svelte'
  import Button from '../../ui/Button.svelte'
  import { overlay } from '../../ui/overlay.svelte.ts'
  import { words } from '../../words/words.ts'
  import StakeForm from './StakeForm.svelte'

  const { table }: { table: TableState } = $props()
  const { invite } = words
  const { code, settings, seats } = $derived(table.room)
  const isInviting = $derived(table.seat === 0 && online.state?.matched?.code !== code)
  const title = $derived.by(() => {
    if (table.seat === null) return invite.notStarted
    const name = namesOf(seats)[otherSeat(table.seat)]
    return isInviting ? invite.title : invite.waitingFor({ name })
  })

  const openOptions = () =>
    overlay.open(import('./FriendOptionsDialog.svelte'), { current: settings })
</script>

<Notice {title} variant={settings.variant}>
  <p class="quiet">
    {termsOf(settings)}
    {#if isInviting}<span>·</span>
      <Button look="link" label={words.common.change} onclick={openOptions} />{/if}
  </p>
  {#if isInviting}
    <TwinNotice place={code} onguest={() => router.reopen()} />
    <StakeForm {settings}>
      <ShareLink link={linkTo(roomRoute(code))} {code} text={settings.stake || undefined} />
      <p class="quiet small">{invite.seatKept}</p>
    </StakeForm>
  {:else if table.seat !== null}
    <p>{invite.startsSoon}</p>
  {/if}
  {#if online.state?.link === 'offline'}
    <p class="error" role="alert">{words.presence.offline}</p>
  {/if}
  <Link to={HOME} look="button plain">{invite.bot}</Link>
</Notice>
