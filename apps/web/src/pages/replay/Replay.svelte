<script lang="ts">
  import { bySeat, isOpenedByBoth } from '@rpsls/rules'
  import Page from '../../frame/Page.svelte'
  import Arena from '../../match/Arena.svelte'
  import type { MatchModel } from '../../match/model/model.ts'
  import { finalScore, goalOf } from '../../match/model/narration.ts'
  import { closingScene, sceneOf } from '../../match/model/scene.ts'
  import Button from '../../ui/Button.svelte'
  import Icon from '../../ui/Icon.svelte'
  import { words } from '../../words/words.ts'
  import type { SoundReceipt } from './load-receipt.ts'

  const { receipt, check, json }: SoundReceipt = $props()
  const { replay } = words
  const total = $derived(receipt.rounds.length)
  const file = $derived(`data:application/json,${encodeURIComponent(json)}`)
  let played = $state(0)

  const match = $derived(after(played))
  const scene = $derived.by(() => {
    if (played === total) return closingScene(match)
    const opening = { headline: replay.title, detail: replay.ready({ rounds: total }) }
    return { ...sceneOf(match), ...(played === 0 && opening) }
  })

  function after(count: number): MatchModel {
    const rounds = receipt.rounds
      .slice(0, count)
      .map((round) => ({ ...round, verified: isOpenedByBoth(round) }))
    const score = bySeat((seat) => rounds.filter(({ winner }) => winner === seat).length)
    const result = count === total ? receipt.result : null
    return { ...receipt, viewer: null, rounds, score, result }
  }

  const back = () => (played = Math.max(played - 1, 0))
  const forward = () => (played = Math.min(played + 1, total))
</script>

<Page title={finalScore(after(total))} variant={receipt.settings.variant}>
  <Arena {match} {scene} isCounting={false} actionsHeight="13rem">
    {#snippet caption()}{replay.title} · {goalOf(receipt.settings)}{/snippet}
    {#snippet actions()}
      <div class="row" role="group" aria-label={replay.controls}>
        <Button label={replay.previous} isOff={played === 0} onclick={back} />
        <Button look="primary" label={replay.next} isOff={played === total} onclick={forward} />
      </div>
      <div class="card stack small">
        <p>
          <Icon name="shield" />
          {replay.sound({ rounds: check.verifiedRounds })}
          {#if check.missedRounds > 0}{replay.missed({ rounds: check.missedRounds })}{/if}
          <span class="quiet">{replay.trusted}</span>
        </p>
        <a class="button" href={file} download="rpsls-{receipt.id}.json">
          <Icon name="download" />{replay.download}
        </a>
      </div>
    {/snippet}
  </Arena>
</Page>
