<script lang="ts">
  import { overlay } from '../app/overlay.svelte.ts'
  import Question from '../ui/Question.svelte'
  import { words } from '../words.ts'

  const { onyes }: { onyes: () => void } = $props()

  function startOver() {
    overlay.close()
    onyes()
  }
</script>

<Question
  title={words.sameDevice.startOverTitle}
  detail={words.sameDevice.startOverDetail}
  yes={words.sameDevice.startOver}
  no={words.room.stay}
  onyes={startOver}
/>
