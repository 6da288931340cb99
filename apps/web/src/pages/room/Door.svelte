<script lang="ts">
  import { NAME_LIMIT, type RoomView } from '@rpsls/protocol'
  import { identity } from '../../device/identity.ts'
  import Notice from '../../frame/Notice.svelte'
  import { termsOf } from '../../match/model/narration.ts'
  import { namesOf } from '../../match/model/sides.ts'
  import RulesDiagram from '../../match/rules/RulesDiagram.svelte'
  import Avatar from '../../match/scoreboard/Avatar.svelte'
  import Field from '../../ui/Field.svelte'
  import Form from '../../ui/Form.svelte'
  import { words } from '../../words/words.ts'
  import type { Visit } from './visit.svelte.ts'

  const { visit, room }: { visit: Visit; room: RoomView } = $props()
  const [host] = $derived(namesOf(room.seats))
  let name = $state('')

  async function join() {
    if (name.trim()) {
      identity.rename(name)
      void visit.client.rename(identity.name)
    }
    await visit.enter()
    return null
  }
</script>

<Notice title={words.door.title({ name: host })} variant={room.settings.variant}>
  <div class="host"><Avatar player={room.seats[0]} /></div>
  <p class="quiet">{termsOf(room.settings)}</p>
  <Form action={words.door.join} onsubmit={join}>
    <Field
      label={words.door.name}
      placeholder={identity.name}
      maxlength={NAME_LIMIT.characters}
      bind:value={name}
    />
  </Form>
  <RulesDiagram variant={room.settings.variant} />
</Notice>

<style>
  .host {
    --avatar: 4rem;
    justify-self: center;
    order: -1;
  }
</style>
