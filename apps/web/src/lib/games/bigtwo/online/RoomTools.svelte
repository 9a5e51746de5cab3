<script lang="ts">
  import Users from '@lucide/svelte/icons/users';
  import type { RoomGame } from 'bigtwo-core';
  import { MediaQuery } from 'svelte/reactivity';
  import type { Connection } from '$lib/online/connection.svelte';
  import Invitation from '$lib/online/Invitation.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import ToolButton from '$lib/ui/ToolButton.svelte';
  import ChatTool from './ChatTool.svelte';
  import Seats from './Seats.svelte';

  const { connection }: { connection: Connection<RoomGame> } = $props();
  const room = $derived(connection.current?.room);
  const hasNoSidePanel = new MediaQuery('width < 62rem');
  let showsPeople = $state(false);
</script>

{#if hasNoSidePanel.current}<ChatTool {connection} />{/if}
<ToolButton icon={Users} label="People" onclick={() => (showsPeople = true)} />
{#if room}
  <Dialog bind:open={showsPeople} title="People">
    <Invitation code={room.code} server={connection.state.server} label="Table code" />
    <Seats {connection} {room} />
  </Dialog>
{/if}
