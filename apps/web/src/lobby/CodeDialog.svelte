<script lang="ts">
  import { findRoomCode } from '@rpsls/protocol'
  import { roomRoute } from '../navigation/route.ts'
  import { router } from '../navigation/router.svelte.ts'
  import Dialog from '../ui/Dialog.svelte'
  import Field from '../ui/Field.svelte'
  import Form from '../ui/Form.svelte'
  import { words } from '../words/words.ts'

  let typed = $state('')

  function open() {
    const code = findRoomCode(typed)
    if (!code) return words.code.invalid
    router.go(roomRoute(code, /\/watch\b/.test(typed) ? 'spectator' : 'player'))
    return null
  }
</script>

<Dialog title={words.home.code}>
  <Form action={words.code.open} onsubmit={open}>
    <Field
      label={words.code.label}
      placeholder={words.code.example}
      isVerbatim
      isFirst
      bind:value={typed}
    />
  </Form>
</Dialog>
