<!-- @component What one seat threw in a round, as a small picture. The loser's is faint. -->
<script lang="ts">
  import type { Round, Seat } from '@rpsls/rules'
  import Picture from '../../ui/Picture.svelte'
  import { outcomeFor } from '../model/model.ts'
  import { thrownIn } from '../model/scene.ts'

  const { round, seat }: { round: Round; seat: Seat } = $props()
</script>

<span class="throw" data-outcome={outcomeFor(seat, round)}>
  <Picture name={thrownIn(round, seat)} />
</span>

<style>
  .throw {
    display: grid;
  }

  [data-outcome='loss'] {
    opacity: 0.45;
    scale: 0.8;
  }
</style>
