<script lang="ts">
  import { cleanText, NAME_LIMIT } from '@rpsls/protocol'
  import { gesturesOf, pick, SEATS, secureRandom, type Pair } from '@rpsls/rules'
  import { onDestroy } from 'svelte'
  import { closingScene, sceneOf } from '../../../match/model/scene.ts'
  import Stage from '../../../match/stage/Stage.svelte'
  import { Duel } from '../../../play/duel.svelte.ts'
  import Dialog from '../../../ui/Dialog.svelte'
  import Field from '../../../ui/Field.svelte'
  import Form from '../../../ui/Form.svelte'
  import { words } from '../../../words/words.ts'

  const THINK_MS = 350

  const { settle } = words
  const options = $state<Pair<string>>(['', ''])
  let duel = $state.raw<Duel>()
  const match = $derived(duel?.presenter.match)

  function decide() {
    if (!options.every(cleanText)) return settle.blank
    duel?.close()
    duel = new Duel({ names: [...options], settings: { target: 1 } })
    return null
  }

  // Plays both seats at random until one wins.
  $effect(() => {
    if (!match?.awaitsMove || duel?.presenter.isCounting) return
    const gesture = pick(secureRandom, gesturesOf(match.settings.variant))
    const timer = setTimeout(() => duel?.presenter.play(gesture), THINK_MS)
    return () => clearTimeout(timer)
  })

  onDestroy(() => duel?.close())
</script>

<Dialog title={settle.decide}>
  <Form action={duel ? settle.again : settle.go} onsubmit={decide}>
    <p class="quiet">{settle.decideDetail}</p>
    <div class="row">
      {#each SEATS as seat (seat)}
        <Field
          label={settle.option({ number: seat + 1 })}
          placeholder={settle.examples[seat]}
          maxlength={NAME_LIMIT.characters}
          isFirst={seat === 0}
          bind:value={options[seat]}
        />
      {/each}
    </div>
    {#if duel && match}
      {const scene = $derived(match.result ? closingScene(match) : sceneOf(match))}
      <div class="decision">
        <Stage {match} {scene} isCounting={duel.presenter.isCounting} offersProof={false} />
      </div>
    {/if}
  </Form>
</Dialog>

<style>
  .decision {
    --hand: 5rem;
    --halo: var(--win);
    position: relative;
    padding-top: 0.75rem;
  }
</style>
