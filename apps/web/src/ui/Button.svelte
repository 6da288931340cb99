<script lang="ts">
  import Icon from './Icon.svelte'
  import type { ICONS } from './icons.ts'

  interface Props {
    label: string
    onclick: (() => unknown) | undefined
    /** A `round` button shows only its icon. */
    look?: 'primary' | 'plain' | 'round' | 'link'
    icon?: keyof typeof ICONS
    /** It keeps its focus, which a disabled button would lose. */
    isOff?: boolean
    /** Takes focus when its dialog opens. */
    isFirst?: boolean
  }

  const { label, onclick, look, icon, isOff, isFirst }: Props = $props()
  const classes = $derived([look !== 'link' && 'button', look])
</script>

<button type="button" class={classes} aria-disabled={isOff} data-first={isFirst} {onclick}>
  {#if icon}<Icon name={icon} />{/if}<span class={{ spoken: look === 'round' }}>{label}</span>
</button>
