<script lang="ts">
  import AccountForm from './AccountForm.svelte';
  import type { Door } from './door.svelte';
  import JoinForm from './JoinForm.svelte';

  const { door }: { door: Door } = $props();
  const { connection } = $derived(door);
  const tcpPort = $derived(connection.state.server?.tcpPort);
</script>

{#if door.account}
  <JoinForm {door} label="Game key" />
  <button class="button brass large" onclick={() => door.host('player')}>Start a new game</button>
{:else}
  <AccountForm {connection} />
{/if}
<p class="hint">
  Classic games have no timers, and scores run on from game to game.
  {#if tcpPort}FoilMaker programs can join them on port {tcpPort}.{/if}
</p>
