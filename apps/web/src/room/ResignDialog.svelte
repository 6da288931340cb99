<script lang="ts">
  import type { Client } from '@rpsls/client'
  import { overlay } from '../app/overlay.svelte.ts'
  import { toast } from '../app/toast.svelte.ts'
  import Question from '../ui/Question.svelte'
  import { words } from '../words.ts'

  const { client }: { client: Client } = $props()

  function resign() {
    toast.ifRefused(client.resign())
    overlay.close()
  }
</script>

<Question
  title={words.room.resignTitle}
  detail={words.room.resignDetail}
  yes={words.room.resign}
  no={words.room.stay}
  onyes={resign}
/>
