<script lang="ts">
  import type { RoomGame } from 'foilmaker-protocol/game';
  import type { Connection } from '$lib/online/connection.svelte';
  import { count } from '$lib/play/words';
  import Dialog from '$lib/ui/Dialog.svelte';
  import TotalsTable from './TotalsTable.svelte';

  let { connection, open = $bindable() }: { connection: Connection<RoomGame>; open: boolean } =
    $props();
  const request = $derived(connection.client.leaderboard('foilmaker'));
</script>

<Dialog bind:open title="Leaderboard">
  {#await request}
    <p>Loading…</p>
  {:then reply}
    {#if !reply.ok}
      <p class="problem" role="alert">{reply.error.message}</p>
    {:else}
      {#if reply.value.rows.length > 0}
        <TotalsTable
          caption="Lifetime totals"
          rows={reply.value.rows.map(({ rank, name, totals }) => ({ ...totals, rank, name }))}
          own={reply.value.own ? connection.state.player?.name : undefined}
        />
      {:else}
        <p>Nobody has scored here yet.</p>
      {/if}
      <p class="hint">
        {reply.value.own
          ? `You have ${count(reply.value.own.score ?? 0, 'point')} in all.`
          : 'Play with an account, and every point you win is counted here.'}
      </p>
    {/if}
  {/await}
</Dialog>
