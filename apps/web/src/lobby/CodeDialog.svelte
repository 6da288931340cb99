<script lang="ts">
  import { findAddress, findSeatToken } from '@rpsls/protocol'
  import { router } from '../navigation/router.svelte.ts'
  import Dialog from '../ui/Dialog.svelte'
  import Field from '../ui/Field.svelte'
  import Form from '../ui/Form.svelte'
  import { words } from '../words/words.ts'

  let typed = $state('')

  function open() {
    const route = findAddress(typed)
    if (!route) return words.code.invalid
    // An installed game has no address bar, so a seat can reach it only through here.
    const token = findSeatToken(typed)
    router.go(route, 'pushState', token ? `#seat=${token}` : '')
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
