<!-- @component A dialog that asks yes or no. Focus starts on no, so a stray key changes nothing. -->
<script lang="ts">
  import Button from './Button.svelte'
  import Dialog from './Dialog.svelte'
  import { overlay } from './overlay.svelte.ts'

  type Props = Record<'title' | 'detail' | 'yes' | 'no', string> & {
    onyes: () => void
    isUnasked?: boolean
  }

  const { title, detail, yes, no, onyes, isUnasked }: Props = $props()

  function agree() {
    overlay.close()
    onyes()
  }
</script>

<Dialog {title} {isUnasked}>
  <p class="quiet">{detail}</p>
  <div class="row">
    <Button label={no} isFirst onclick={() => overlay.close()} />
    <Button look="primary" label={yes} onclick={agree} />
  </div>
</Dialog>
