<script lang="ts">
  import type { Settings } from '@rpsls/rules'
  import { untrack } from 'svelte'
  import { online } from '../../online/online.svelte.ts'
  import { friendOptions, STAKE_FIELD } from '../../options/format.ts'
  import FormatFields from '../../options/FormatFields.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Field from '../../ui/Field.svelte'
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
    <FormatFields bind:options={settings} />
    <Field {...STAKE_FIELD} bind:value={settings.stake} />
    <Switch label={words.options.listed} bind:isOn={settings.listed} />
    <p class="quiet small">{words.options.newRoomNote}</p>
  </Form>
</Dialog>
