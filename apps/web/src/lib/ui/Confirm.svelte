<script lang="ts" module>
  /** Something that cannot be undone. */
  export interface Question {
    readonly action: string;
    readonly consequence: string;
    run(): unknown;
  }
</script>

<script lang="ts">
  import Dialog from './Dialog.svelte';

  let { question = $bindable() }: { question: Question | undefined } = $props();
  const close = (): void => (question = undefined);

  function confirm(): void {
    question?.run();
    close();
  }
</script>

{#if question}
  <Dialog open title="{question.action}?" onclose={close}>
    <p>{question.consequence}</p>
    {#snippet actions()}
      <button class="button" onclick={close}>Cancel</button>
      <button class="button primary" onclick={confirm}>{question?.action}</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
