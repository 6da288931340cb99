<script lang="ts">
  import { online } from '../../../online/online.svelte.ts'
  import { friendOptions, STAKE_FIELD } from '../../../options/format.ts'
  import Button from '../../../ui/Button.svelte'
  import Dialog from '../../../ui/Dialog.svelte'
  import Field from '../../../ui/Field.svelte'
  import Form from '../../../ui/Form.svelte'
  import { overlay } from '../../../ui/overlay.svelte.ts'
  import { words } from '../../../words/words.ts'

  let stake = $state('')

  const invite = () =>
    online.openRoom({ settings: { variant: friendOptions.now.variant, target: 1, stake } })
  const decide = () => overlay.open(import('./DecideDialog.svelte'), {})
</script>

<Dialog title={words.home.settle}>
  <p class="quiet">{words.settle.detail}</p>
  <Form action={words.settle.invite} onsubmit={invite}>
    <Field {...STAKE_FIELD} bind:value={stake} isFirst />
  </Form>
  <Button label={words.settle.decide} onclick={decide} />
</Dialog>
