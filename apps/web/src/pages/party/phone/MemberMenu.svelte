<script lang="ts">
  import type { Party } from '@rpsls/client/party'
  import type { PartyMember, Seen } from '@rpsls/protocol'
  import ReportButton from '../../../moderation/ReportButton.svelte'
  import Link from '../../../navigation/Link.svelte'
  import { partyRoute } from '../../../navigation/route.ts'
  import Preferences from '../../../options/Preferences.svelte'
  import Button from '../../../ui/Button.svelte'
  import Dialog from '../../../ui/Dialog.svelte'
  import { overlay } from '../../../ui/overlay.svelte.ts'
  import { toast } from '../../../ui/toast.svelte.ts'
  import { words } from '../../../words/words.ts'

  const { party, me, sight }: { party: Party; me: PartyMember; sight: Seen } = $props()
  const { leave } = words.party

  function askToLeave() {
    const leaving = party
    const onyes = () => toast.ifRefused(leaving.leave())
    overlay.open(import('../../../ui/Question.svelte'), { ...leave, onyes })
  }
</script>

<Dialog title={words.home.more}>
  <Preferences />
  {#if me.phase !== 'playing' || me.status !== 'in'}
    <Link to={partyRoute(me.code, 'watch')} look="button">{words.party.bigScreen}</Link>
  {/if}
  <ReportButton sights={[sight]} />
  <Button label={leave.yes} onclick={askToLeave} />
</Dialog>
