<script lang="ts">
  import { BOT_LEVELS, type BotLevel } from '@rpsls/rules'
  import { soloOptions } from '../../../options/format.ts'
  import FormatFields from '../../../options/FormatFields.svelte'
  import Choice from '../../../ui/Choice.svelte'
  import Dialog from '../../../ui/Dialog.svelte'
  import Form from '../../../ui/Form.svelte'
  import { overlay } from '../../../ui/overlay.svelte.ts'
  import { words } from '../../../words/words.ts'

  const { onstart }: { onstart: () => void } = $props()
  let options = $state(soloOptions.now)

  function start() {
    soloOptions.set(options)
    onstart()
    overlay.close()
    return null
  }
</script>

<Dialog title={words.options.title}>
  <Form action={words.options.start} onsubmit={start}>
    <Choice
      legend={words.options.opponent(words.bots[options.bot])}
      values={BOT_LEVELS}
      labelOf={(bot: BotLevel) => words.bots[bot].name}
      bind:value={options.bot}
    />
    <FormatFields bind:options />
  </Form>
</Dialog>
