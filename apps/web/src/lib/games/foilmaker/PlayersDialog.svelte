<script lang="ts">
  import Invitation from '$lib/online/Invitation.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import MemberList from './MemberList.svelte';
  import type { Room } from './room.svelte';
  import RoomLock from './RoomLock.svelte';

  let { room, open = $bindable() }: { room: Room; open: boolean } = $props();
</script>

<Dialog bind:open title="Players">
  <Invitation code={room.info.code} server={room.connection.state.server} />
  {#if room.isHost}<RoomLock {room} />{/if}
  <MemberList {room} />
</Dialog>
