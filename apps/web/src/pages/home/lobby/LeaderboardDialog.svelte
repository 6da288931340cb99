<script lang="ts">
  import { onMount } from 'svelte'
  import { identity } from '../../../device/identity.ts'
  import { watchLobby } from '../../../lobby/watch-lobby.ts'
  import Avatar from '../../../match/scoreboard/Avatar.svelte'
  import { UNREACHABLE } from '../../../online/api.ts'
  import { online } from '../../../online/online.svelte.ts'
  import { soloOptions } from '../../../options/format.ts'
  import VariantChoice from '../../../options/VariantChoice.svelte'
  import Dialog from '../../../ui/Dialog.svelte'
  import { problemText } from '../../../words/problems.ts'
  import { words } from '../../../words/words.ts'

  const { lobby } = words
  let variant = $state(soloOptions.now.variant)
  const leaders = $derived(online.state?.lobby?.leaders[variant])

  onMount(watchLobby)
</script>

<Dialog title={lobby.leaderboard}>
  <VariantChoice bind:variant />
  {#if !leaders}
    <p class="quiet">
      {online.state?.link === 'offline' ? problemText(UNREACHABLE.error) : words.common.loading}
    </p>
  {:else if leaders.length === 0}
    <p class="quiet">{lobby.noLeaders}</p>
  {:else}
    <div class="scroller">
      <table>
        <thead class="quiet small">
          <tr>
            {#each [lobby.rank, lobby.player, lobby.rating, lobby.matches] as heading (heading)}
              <th scope="col">{heading}</th>
            {/each}
          </tr>
        </thead>
        <tbody>
          {#each leaders as { id, name, rating, matches }, index (id)}
            <tr class={{ own: id === identity.id }}>
              <td>{index + 1}</td>
              <td>
                <span class="player">
                  <Avatar player={{ id, name, bot: null }} /><bdi class="one-line">{name}</bdi>
                </span>
              </td>
              <td>{Math.round(rating)}</td>
              <td>{matches}</td>
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
  {/if}
</Dialog>

<style>
  .scroller {
    overflow-x: auto;
  }

  table {
    width: 100%;
    min-width: 17rem;
    border-collapse: collapse;
    table-layout: fixed;
  }

  th,
  td {
    padding-block: 0.45rem;
    border-bottom: 1px solid var(--control);
    font-weight: inherit;
    text-align: left;
  }

  th:first-child {
    width: 2.8rem;
  }

  tr > :nth-child(n + 3) {
    width: 4rem;
    text-align: right;
  }

  .player {
    --avatar: 1.8rem;
    display: flex;
    gap: 0.5rem;
    align-items: center;
  }

  .own {
    font-weight: 800;
  }
</style>
