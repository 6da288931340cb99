<!-- @component The last throw and why those who stay in did, beside how the open one is going. -->
<script lang="ts">
  import type { PartyView } from '@rpsls/protocol'
  import Countdown from '../../../ui/Countdown.svelte'
  import { words } from '../../../words/words.ts'
  import Crowd from '../parts/Crowd.svelte'
  import ThrowCounts from '../parts/ThrowCounts.svelte'
  import { whyTheyStay } from '../parts/wording.ts'

  const { view, clockOffset }: { view: PartyView; clockOffset: number } = $props()
  const say = words.party.throw
  const { settings, lastThrow, players } = $derived(view)
  const stillIn = $derived(players.filter(({ status }) => status === 'in'))
  const out = $derived(players.filter(({ status }) => status === 'out'))
  const { headline, detail } = $derived(
    lastThrow
      ? whyTheyStay(settings, lastThrow)
      : { headline: words.party.throwNow, detail: say.aim[settings.pick] },
  )
</script>

<div class="throwdown">
  <ThrowCounts variant={settings.variant} outcome={lastThrow} />
  <div class="why">
    <div role="status">
      <p class="headline" data-tone={lastThrow && 'win'}>{headline}</p>
      <p class="quiet">{detail}</p>
    </div>
    <p class="progress">
      {#if view.throw}
        <Countdown until={view.throw.deadline - clockOffset} label={words.presence.clock} isQuiet />
        <span>{say.sealed({ sealed: view.throw.sealed, of: stillIn.length })}</span>
      {/if}
    </p>
    <div class="group" style:flex-grow="3">
      <Crowd players={stillIn} label={words.party.stillIn} />
    </div>
    {#if out.length > 0}<div class="group out">
        <Crowd players={out} label={words.party.out} onlyFaces />
      </div>{/if}
  </div>
</div>

<style>
  .throwdown {
    display: grid;
    grid-template: 14rem 1fr / minmax(0, 1fr);
    gap: 0.5rem 2rem;
  }

  .why {
    display: flex;
    flex-direction: column;
    gap: 0.6em;
    font-size: clamp(1rem, 2.1vw, 1.6rem);
  }

  .headline {
    font-size: 2em;
    font-weight: 800;
    line-height: 1.1;
  }

  .progress {
    display: flex;
    gap: 0.7em;
    min-height: 1.3em;
    font-weight: 650;
  }

  .group {
    display: grid;
  }

  .out {
    --largest: 1.1rem;
    flex-grow: 2;
    opacity: 0.4;
  }

  @media (min-width: 50em) and (orientation: landscape) {
    .throwdown {
      grid-template: 1fr / minmax(0, 1fr) minmax(0, 1fr);
    }

    .why {
      padding-top: 1em;
    }
  }
</style>
