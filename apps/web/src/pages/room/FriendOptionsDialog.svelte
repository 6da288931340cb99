<script lang="ts">
  import type { Settings } from '@rpsls/rules'
  import { untrack } from 'svelte'
  import { online } from '../../online/online.svelte.ts'
  import { friendOptions } from '../../options/format.ts'
  import FormatFields from '../../options/FormatFields.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Form from '../../ui/Form.svelte'
  import Switch from '../../ui/Switch.svelte'
  import { words } from '../../words/words.ts'

  const { current }: { current: Settings } = $props()
  let settings = $state(untrack(() => ({ ...current })))

  // A room's settings never change, since clients check that. So this makes another room.
  function remake() {
    const { variant, target, timeLimitSeconds, listed } = settings
    friendOptions.set({ variant, target, timeLimitSeconds, listed })
    return online.openRoom({ settings }, 'replaceState')
  }
</script>

<Dialog title={words.options.title}>
  <Form action={words.options.newRoom} onsubmit={remake}>
    <FormatFields bind:options={settings}>
      <Switch label={words.options.listed} bind:isOn={settings.listed} />
    </FormatFields>
    <p class="quiet small">{words.options.newRoomNote}</p>
  </Form>
</Dialog>
