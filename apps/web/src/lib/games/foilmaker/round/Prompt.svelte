<script lang="ts">
  import { takeFocus } from '$lib/play/focus';

  const { title, detail }: { title: string; detail?: string | undefined } = $props();
</script>

<div>
  <h2 tabindex="-1" {@attach takeFocus}>{title}</h2>
  {#if detail}<p>{detail}</p>{/if}
</div>

<style>
  div {
    display: grid;
    gap: 0.2em;
    text-align: center;
  }

  h2 {
    font-size: 1.35em;
  }

  p {
    color: var(--on-felt-soft);
  }
</style>
