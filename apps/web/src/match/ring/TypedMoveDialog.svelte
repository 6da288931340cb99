<script lang="ts">
  import { gesturesOf, type Variant } from '@rpsls/rules'
  import Dialog from '../../ui/Dialog.svelte'
  import Field from '../../ui/Field.svelte'
  import Form from '../../ui/Form.svelte'
  import { overlay } from '../../ui/overlay.svelte.ts'
  import { words } from '../../words/words.ts'
  import { gestureList } from '../model/narration.ts'
  import type { Presenter } from '../model/presenter.svelte.ts'
  import { readGesture } from './typed-gesture.ts'

  const { presenter, variant }: { presenter: Presenter; variant: Variant } = $props()
  let typed = $state('')

  function play() {
    if (presenter.match?.result) return words.typed.over
    if (!presenter.match?.awaitsMove) return words.typed.sealed
    const move = readGesture(variant, typed)
    if (!move || !presenter.play(move)) {
      return words.typed.unknown({ choices: gestureList(gesturesOf(variant)) })
    }
    overlay.close()
    return null
  }
</script>

<Dialog title={words.typed.title}>
  <Form action={words.typed.play} onsubmit={play}>
    <Field label={words.typed.label} bind:value={typed} isVerbatim isFirst />
  </Form>
</Dialog>
