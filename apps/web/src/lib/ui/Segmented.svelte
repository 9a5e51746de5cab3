<script lang="ts" generics="Value">
  interface Props {
    label: string;
    options: readonly { readonly value: Value; readonly label: string }[];
    value: Value;
    disabled?: boolean;
  }

  let { label, options, value = $bindable(), disabled = false }: Props = $props();
  const name = $props.id();
</script>

<fieldset {disabled}>
  <legend>{label}</legend>
  <div>
    {#each options as option (option.value)}
      <label>
        <input type="radio" {name} value={option.value} bind:group={value} />
        {option.label}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  fieldset:disabled {
    opacity: 0.55;
  }

  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem;
    padding: 0.2rem;
    border-radius: var(--radius);
    background: var(--surface-sunken);
  }

  label {
    position: relative;
    display: grid;
    min-height: 2.4rem;
    flex: 1 1 auto;
    padding: 0 0.6rem;
    border-radius: 0.6rem;
    color: var(--ink-soft);
    font-size: 0.95rem;
    font-weight: 600;
    place-items: center;
  }

  label:has(:checked) {
    background: var(--surface);
    color: var(--ink);
    box-shadow:
      inset 0 0 0 1.5px var(--accent),
      var(--shadow-small);
  }

  input {
    position: absolute;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
</style>
