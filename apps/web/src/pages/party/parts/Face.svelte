<!-- @component A party player's face, `--avatar` wide. -->
<script lang="ts">
  import type { Named } from '@rpsls/rules'
  import Avatar from '../../../match/scoreboard/Avatar.svelte'

  const { player }: { player: Named | null | undefined } = $props()
</script>

<Avatar player={player ? { ...player, bot: null } : null} />
