<script lang="ts">
  import Send from '@lucide/svelte/icons/send-horizontal';
  import type { RoomGame } from 'bigtwo-core';
  import type { Connection } from '$lib/online/connection.svelte';
  import Log from '../Log.svelte';

  const { connection }: { connection: Connection<RoomGame> } = $props();
  const lines = $derived(connection.current?.chat ?? []);
  let draft = $state('');

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const text = draft.trim();
    if (!text) return;
    draft = '';
    if (!(await connection.attempt(connection.client.chat(text)))) draft ||= text;
  }
</script>

<div class="chat">
  <Log label="Chat" newest={lines}>
    {#each lines as { id, name, text } (id)}
      <p><strong><bdi>{name}</bdi></strong> <bdi>{text}</bdi></p>
    {:else}
      <p class="hint">Nobody has said anything yet.</p>
    {/each}
  </Log>
  {#if connection.me}
    <form {onsubmit}>
      <input
        class="input"
        aria-label="Chat message"
        placeholder="Say something"
        autocomplete="off"
        maxlength={connection.state.server?.maxLength.chat}
        bind:value={draft}
      />
      <button class="button square" aria-label="Send"><Send size={18} /></button>
    </form>
  {/if}
</div>

<style>
  .chat {
    display: grid;
    height: var(--chat-height, auto);
    min-height: 0;
    gap: 0.5rem;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  }

  .chat :global([role='log']) {
    padding: 0.4rem 0.6rem;
    border-radius: var(--radius-small);
    background: var(--page);
  }

  p {
    padding-block: 0.15rem;
    line-height: 1.3;
  }

  strong {
    color: var(--accent);
  }

  form {
    display: flex;
    gap: 0.4rem;
  }
</style>
