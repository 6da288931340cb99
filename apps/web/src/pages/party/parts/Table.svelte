<!-- @component The places in a league or on the hill, with what decides them. -->
<script lang="ts">
  import type { Named, PartyFormat } from '@rpsls/rules'
  import { shownName } from '../../../words/names.ts'
  import { words } from '../../../words/words.ts'
  import Face from './Face.svelte'

  type Row = Named & { place: number | null; points: number; tieBreaks: number[] }

  const {
    players,
    format,
    most = Infinity,
  }: { players: Row[]; format: PartyFormat; most?: number } = $props()
  const say = words.party.table
  const rows = $derived(
    players.toSorted((a, b) => (a.place ?? Infinity) - (b.place ?? Infinity) || 0),
  )
  const columns = $derived(
    { league: [say.wins, say.beaten, say.margin], hill: [say.run], knockout: [], throwdown: [] }[
      format
    ],
  )
</script>

<table>
  <thead class="quiet">
    <tr>
      <th><span class="spoken">{say.place}</span></th>
      <th class="who"><span class="spoken">{say.player}</span></th>
      {#each columns as column (column)}<th>{column}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows.slice(0, most) as player (player.id)}
      {const marks = $derived([player.points, ...player.tieBreaks])}
      <tr>
        <td class="quiet">{player.place ?? ''}</td>
        <th scope="row" class="who">
          <div><Face {player} /><bdi class="one-line" translate="no">{shownName(player)}</bdi></div>
        </th>
        {#each { length: columns.length }, at}<td class={{ quiet: at > 0 }} dir="ltr">
            {marks[at]}
          </td>{/each}
      </tr>
    {/each}
  </tbody>
</table>
{#if rows.length > most}<p class="note quiet">
    {words.party.more({ count: rows.length - most })}
  </p>{/if}
{#if format === 'league'}<p class="note quiet">{say.tieBreaks}</p>{/if}

<style>
  table {
    --avatar: 1.5em;
    width: 100%;
    border-collapse: collapse;
    font-weight: 700;
    text-align: center;
  }

  thead,
  .note {
    font-size: max(0.62em, 0.75rem);
    font-weight: 500;
    overflow-wrap: normal;
  }

  td,
  th {
    padding: 0.14em 0.4em;
  }

  td,
  thead {
    white-space: nowrap;
  }

  tbody tr {
    border-top: 1px solid var(--control);
  }

  .who {
    width: 100%;
    max-width: 0;
  }

  .who div {
    display: flex;
    gap: 0.45em;
    align-items: center;
  }

  .note {
    margin-top: 0.3em;
  }
</style>
