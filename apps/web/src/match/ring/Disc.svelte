<!-- @component A gesture's icon on its colour. It fills the width that it is given. -->
<script lang="ts">
  import type { Play } from '@rpsls/rules'
  import Icon from '../../ui/Icon.svelte'
  import { words } from '../../words/words.ts'

  const { play, hasLabel = false }: { play: Play; hasLabel?: boolean } = $props()
</script>

<span class={['disc', { labelled: hasLabel }]} data-play={play} style:background="var(--{play})">
  <Icon name={play} />
  {#if hasLabel}<span class="label">{words.gestures[play]}</span>{/if}
</span>

<style>
  .disc {
    --icon: 54%;
    --forced-ink: var(--ink);
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    aspect-ratio: 1;
    border-radius: 50%;
    box-shadow: inset 0 0 0 0.09rem var(--rim);
    color: var(--ink);
    forced-color-adjust: none;
  }

  .labelled {
    --icon: 42%;
    gap: 4%;
    box-shadow:
      inset 0 0 0 0.09rem var(--rim),
      inset 0 -0.3em #17142b24;
  }

  .label {
    font-weight: 700;
    line-height: 1;
    white-space: nowrap;
  }
</style>
