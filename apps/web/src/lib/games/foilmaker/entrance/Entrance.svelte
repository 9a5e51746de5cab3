<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { RoomGame } from 'foilmaker-protocol/game';
  import type { Connection } from '$lib/online/connection.svelte';
  import Segmented from '$lib/ui/Segmented.svelte';
  import ClassicDoor from './ClassicDoor.svelte';
  import { Door, rulesChoice } from './door.svelte';
  import PartyDoor from './PartyDoor.svelte';
  import Poster from './Poster.svelte';

  const { connection, onleaderboard }: { connection: Connection<RoomGame>; onleaderboard(): void } =
    $props();
  const door = $derived(new Door(connection));
  const RULES = [
    { value: 'party', label: 'Party' },
    { value: 'classic', label: 'Classic' },
  ] as const;
</script>

<div class="entrance">
  <Poster />
  <div class="panel stack">
    {#if !connection.invitedTo}
      <Segmented label="Rules" options={RULES} bind:value={rulesChoice.value} />
    {/if}
    {#if door.rules === 'party'}<PartyDoor {door} />{:else}<ClassicDoor {door} />{/if}
  </div>
  {#if connection.invitedTo}
    <button class="button quiet" onclick={() => door.declineInvitation()}>
      Start or join another game
    </button>
  {:else}
    <button class="button quiet" onclick={onleaderboard}><Trophy size={18} />Leaderboard</button>
  {/if}
</div>

<style>
  .entrance {
    display: grid;
    max-width: 27rem;
    align-items: center;
    gap: 0.9em;
    margin-block: auto;
    grid-template-columns: minmax(0, 1fr);
  }

  .panel {
    gap: 0.8rem;
    font-size: 1rem;
  }

  button {
    justify-self: center;
    font-size: 1rem;
  }

  @media (width >= 58rem) {
    .entrance {
      max-width: 58em;
      column-gap: 4em;
      grid-template-columns: minmax(0, 1fr) 27rem;
    }

    button {
      grid-column: 2;
    }
  }
</style>
