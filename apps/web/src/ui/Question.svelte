<!-- @component A dialog that asks yes or no. Focus starts on no, so a stray key changes nothing. -->
<script lang="ts">
  import { overlay } from '../app/overlay.svelte.ts'
  import Dialog from './Dialog.svelte'

  interface Props {
    title: string
    detail: string
    yes: string
    no: string
    onyes: () => void
  }

  const { title, detail, yes, no, onyes }: Props = $props()
</script>

<Dialog {title}>
  <p class="quiet">{detail}</p>
  <div class="row">
    <button type="button" class="button" data-first onclick={() => overlay.close()}>{no}</button>
    <button type="button" class="button primary" onclick={onyes}>{yes}</button>
  </div>
</Dialog>
