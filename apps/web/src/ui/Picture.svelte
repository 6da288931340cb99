<!-- @component A square picture, `--picture` wide. It says nothing to a screen reader. -->
<script lang="ts">
  import type { PictureName } from './pictures.ts'

  const { name }: { name: PictureName } = $props()
</script>

<span class="picture" data-picture={name}></span>
