<!-- @component An SVG shape as a mask over the text's colour, so icons cost no script. -->
<script lang="ts">
  import type { ICONS } from './icons.ts'

  const { name }: { name: keyof typeof ICONS } = $props()
</script>

<span data-icon={name}></span>

<style>
  span {
    display: inline-block;
    flex: none;
    width: var(--icon, 1em);
    aspect-ratio: 1;
    background: currentColor;
    mask: var(--shape) center / contain no-repeat;
    /* Each file has a margin, for the shapes that overhang. */
    scale: 1.25;
    vertical-align: -0.125em;
    print-color-adjust: exact;
  }

  @media (forced-colors: active) {
    span {
      background: CanvasText;
    }
  }
</style>
