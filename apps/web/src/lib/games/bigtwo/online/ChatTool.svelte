<script lang="ts">
  import MessageCircle from '@lucide/svelte/icons/message-circle';
  import type { RoomGame } from 'bigtwo-core';
  import type { Connection } from '$lib/online/connection.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import ToolButton from '$lib/ui/ToolButton.svelte';
  import Chat from './Chat.svelte';

  /** The chat, for a screen too narrow to keep it beside the table. */
  const { connection }: { connection: Connection<RoomGame> } = $props();
  let open = $state(false);
  let unread = $state(0);

  $effect(() => connection.client.onUpdate(({ chat = [] }) => (unread += open ? 0 : chat.length)));

  function show(): void {
    open = true;
    unread = 0;
  }
</script>

<ToolButton icon={MessageCircle} label={unread > 0 ? `Chat (${unread})` : 'Chat'} onclick={show} />
<Dialog bind:open title="Chat"><Chat {connection} --chat-height="min(20rem, 40dvh)" /></Dialog>
