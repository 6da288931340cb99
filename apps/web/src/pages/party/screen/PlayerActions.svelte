<script lang="ts">
  import type { Party } from '@rpsls/client/party'
  import Button from '../../../ui/Button.svelte'
  import { toast } from '../../../ui/toast.svelte.ts'
  import { words } from '../../../words/words.ts'

  const { party, id, ondone }: { party: Party; id: string; ondone?: () => void } = $props()
  const say = words.party.host

  function take(action: 'replaceName' | 'remove') {
    toast.ifRefused(party[action](id))
    ondone?.()
  }
</script>

<Button label={say.replaceName} onclick={() => take('replaceName')} />
<Button label={say.remove} onclick={() => take('remove')} />
