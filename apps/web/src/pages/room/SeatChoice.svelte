<!-- @component Two players of one browser may share a room, and a new tab could be either. -->
<script lang="ts">
  import type { RoomView } from '@rpsls/protocol'
  import { identity } from '../../device/identity.ts'
  import Notice from '../../frame/Notice.svelte'
  import { continueAs, type Carried } from '../../share/seat-link.ts'
  import Button from '../../ui/Button.svelte'
  import { isolated, words } from '../../words/words.ts'
  import type { Visit } from './visit.svelte.ts'

  const { visit, room, guest }: { visit: Visit; room: RoomView; guest: Carried } = $props()
  const { twin } = words

  function beGuest() {
    identity.becomeGuest()
    void continueAs(guest)
  }
</script>

<Notice title={twin.who} detail={twin.whoDetail}>
  <Button look="primary" label={twin.asGuest({ name: isolated(guest.name) })} onclick={beGuest} />
  <Button
    label={twin.asOwn({ name: isolated(identity.name) })}
    onclick={() => visit.approach(room)}
  />
</Notice>
