<script lang="ts">
  import { sealedText } from '@rpsls/rules'
  import Dialog from '../../ui/Dialog.svelte'
  import { words } from '../../words/words.ts'
  import type { MatchModel, ShownRound } from '../model/model.ts'
  import { gestureName } from '../model/narration.ts'
  import { sidesOf } from '../model/sides.ts'

  const { match, round }: { match: MatchModel; round: ShownRound } = $props()
  const slot = $derived({ match: match.id, round: round.number })
  const secrecy = $derived.by(() => {
    if (round.entrusted) return 'entrusted'
    if (round.entrusted !== false) return 'unknown'
    return match.viewer === null ? 'bothKept' : 'kept'
  })
</script>

<Dialog title={words.rounds.proof(round)}>
  <p>{round.verified ? words.proof.sound : words.proof.unproved}</p>
  {#if round.verified || round.entrusted}<p>{words.proof[secrecy]}</p>{/if}
  {#each sidesOf(match) as { seat, name, who } (seat)}
    {const { commitment, gesture, salt } = $derived(round.moves[seat])}
    {const opening = $derived(gesture && salt && sealedText({ ...slot, seat, gesture, salt }))}
    {const label = $derived(who === 'you' ? words.scoreboard.you : name)}
    <div class="card inset">
      <h3>{gesture ? words.rounds.played({ who, name, gesture: gestureName(gesture) }) : label}</h3>
      <dl class="small">
        <dt class="quiet">{words.proof.seal}</dt>
        <dd><code>{commitment ?? words.proof.never}</code></dd>
        <dt class="quiet">{words.proof.opening}</dt>
        <dd><code>{opening || words.proof.never}</code></dd>
      </dl>
    </div>
  {/each}
  <p class="quiet small">{words.proof.how}</p>
</Dialog>

<style>
  h3 {
    font-size: 1rem;
  }

  dt {
    margin-top: 0.4rem;
  }

  code {
    font-size: 0.75rem;
    word-break: break-all;
    user-select: all;
  }
</style>
