<script lang="ts">
  import Switch from '$lib/ui/Switch.svelte';
  import type { Room } from './room.svelte';

  const { room }: { room: Room } = $props();
  const { connection } = $derived(room);
</script>

<Switch
  label="Lock the room"
  hint="Nobody new can join."
  bind:checked={
    () => room.info.locked, (locked) => connection.attempt(connection.client.lock(locked))
  }
/>
