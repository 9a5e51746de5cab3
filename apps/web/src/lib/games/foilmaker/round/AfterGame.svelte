<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { downloadFile } from '$lib/play/files';
  import type { Game, Room } from '../room.svelte';

  const { room, game }: { room: Room; game: Game } = $props();

  function download(): void {
    const name = `foilmaker-${room.info.code}-results.csv`;
    downloadFile(name, game.resultsCsv ?? '', 'text/csv;charset=utf-8');
  }
</script>

<div class="row">
  {#if room.isHost}
    <button class="button brass large" onclick={() => room.start()}>Rematch</button>
    <button class="button" onclick={() => room.reopen()}>Back to the lobby</button>
    <button class="button" onclick={download}><Download size={18} />Results (CSV)</button>
  {:else if room.isClassic && !room.isBigScreen}
    <button class="button" onclick={() => room.leave()}> Play another game </button>
  {:else}
    <p><bdi>{room.hostName}</bdi> can start a rematch.</p>
  {/if}
</div>

<style>
  .row {
    justify-content: center;
    text-align: center;
  }

  .button {
    padding-inline: 0.75rem;
    font-size: 1rem;
  }

  .large {
    width: 12rem;
    font-size: 1.1rem;
  }

  p {
    color: var(--on-felt-soft);
  }

  @media (width < 30rem) {
    .large {
      width: 100%;
    }

    .button {
      flex-grow: 1;
    }
  }
</style>
