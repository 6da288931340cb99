<script lang="ts" generics="Value">
  interface Props {
    legend: string
    values: readonly Value[]
    value: Value
    labelOf: (value: Value) => string
  }

  let { legend, values, value = $bindable(), labelOf }: Props = $props()
  const name = $props.id()
</script>

<fieldset>
  <legend class="quiet small">{legend}</legend>
  <div>
    {#each values as each (each)}
      <label class="button">
        <input type="radio" {name} value={each} bind:group={value} />
        {labelOf(each)}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  fieldset {
    min-width: 0;
    padding: 0;
    border: 0;
  }

  legend {
    text-align: start;
    padding: 0 0 0.3rem;
  }

  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
  }

  label {
    position: relative;
    flex: 1 1 auto;
    min-height: 2.75rem;
    padding-inline: 0.3rem;
    font-size: 0.9rem;
    white-space: nowrap;
  }

  label:has(:checked) {
    background: var(--text);
    color: var(--background);
    forced-color-adjust: none;
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
</style>
