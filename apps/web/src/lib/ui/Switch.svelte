<script lang="ts">
  interface Props {
    label: string;
    hint?: string;
    checked: boolean;
    disabled?: boolean;
  }

  let { label, hint, checked = $bindable(), disabled = false }: Props = $props();
  const id = $props.id();
</script>

<div class="switch">
  <div>
    <label for={id}>{label}</label>
    {#if hint}<p class="hint" id="{id}-hint">{hint}</p>{/if}
  </div>
  <input
    {id}
    type="checkbox"
    role="switch"
    aria-describedby={hint && `${id}-hint`}
    bind:checked
    {disabled}
  />
</div>

<style>
  .switch {
    display: flex;
    min-height: 2.25rem;
    align-items: center;
    justify-content: space-between;
    gap: 1rem;
    text-align: start;
  }

  label {
    font-size: 0.925rem;
    font-weight: 600;
    cursor: pointer;
  }

  input {
    width: 2.9rem;
    height: 1.7rem;
    flex: none;
    margin: 0;
    border-radius: 1rem;
    background: radial-gradient(circle closest-side, var(--surface) 74%, transparent 79%) 0 0 /
      1.7rem no-repeat var(--line-strong);
    appearance: none;
    cursor: pointer;
    transition: background var(--quick);
  }

  input:checked {
    background-color: var(--accent);
    background-position: 100% 0;
  }

  input:disabled {
    opacity: 0.45;
  }

  @media (forced-colors: active) {
    input {
      appearance: auto;
    }
  }
</style>
