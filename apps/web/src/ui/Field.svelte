<script lang="ts">
  import { cleanText } from '@rpsls/protocol'
  import { words } from '../words/words.ts'

  interface Props {
    label: string
    value: string
    placeholder?: string
    /** In characters as a reader counts them. More can be typed or pasted, but not sent. */
    maxlength?: number
    /** Keeps a phone's keyboard from correcting what is not a word. */
    isVerbatim?: boolean
    /** Takes focus when its dialog opens. */
    isFirst?: boolean
  }

  let { label, value = $bindable(), placeholder, maxlength, isVerbatim, isFirst }: Props = $props()
  const id = $props.id()
  const used = $derived(value ? [...new Intl.Segmenter().segment(cleanText(value))].length : 0)
  const excess = $derived(used - (maxlength ?? Infinity))
  const complaint = $derived(excess > 0 ? words.field.tooLong({ excess }) : '')
</script>

<div class="field">
  <div class="split">
    <label for={id}>{label}</label>
    {#if maxlength}
      <span id="{id}-limit" class={['count', { error: complaint }]} translate="no">
        {words.field.count({ used, limit: maxlength })}
      </span>
    {/if}
  </div>
  {#if complaint}<p class="error" role="alert">{complaint}</p>{/if}
  <input
    {id}
    type="text"
    dir="auto"
    autocomplete="off"
    spellcheck={!isVerbatim}
    data-first={isFirst || undefined}
    aria-describedby={maxlength ? `${id}-limit` : undefined}
    aria-invalid={excess > 0 || undefined}
    {placeholder}
    bind:value
    {@attach (input: HTMLInputElement) => input.setCustomValidity(complaint)}
  />
</div>

<style>
  .field {
    align-content: end;
  }

  .split {
    flex-wrap: wrap;
    row-gap: 0;
  }

  .count {
    flex: none;
    font-variant-numeric: tabular-nums;
  }
</style>
