<script lang="ts">
  import { onMount } from 'svelte'
  import { overlay } from '../app/overlay.svelte.ts'
  import Question from '../ui/Question.svelte'
  import { words } from '../words.ts'

  /** The server holds a pairing for 15 s. The offer ends a little sooner. */
  const OFFER_MS = 14_000

  const { onaccept }: { onaccept: () => void } = $props()
  const { queue } = words

  onMount(() => {
    const { title } = document
    document.title = queue.found
    const timer = setTimeout(() => overlay.close(), OFFER_MS)
    return () => {
      clearTimeout(timer)
      if (document.title === queue.found) document.title = title
    }
  })
</script>

<Question
  title={queue.found}
  detail={queue.foundDetail}
  yes={queue.accept}
  no={queue.decline}
  onyes={onaccept}
/>
