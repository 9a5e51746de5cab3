<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import { describeEvent, replay, unwrap } from 'bigtwo-core';
  import { untrack } from 'svelte';
  import Avatar from '$lib/art/Avatar.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import CardFan from './CardFan.svelte';
  import type { Table } from './table.svelte';

  const { table, onclose }: { table: Table; onclose: () => void } = $props();
  const STEP_MS = 1000;
  // Read once: online, the next deal may begin while this one is still being studied.
  const { players, names, game } = untrack(() => ({
    players: table.players,
    names: table.names,
    game: table.game,
  }));
  const steps = unwrap(replay(game));
  const last = steps.length - 1;

  let at = $state(0);
  let isRunning = $state(false);
  const { view, hands, events } = $derived(steps[at]!);
  const caption = $derived(
    events.map((event) => describeEvent(event, names)).join(' ') || 'The hands as dealt.',
  );

  function stepTo(step: number): void {
    isRunning = false;
    at = Math.max(0, Math.min(last, step));
  }

  function toggleRunning(): void {
    isRunning = !isRunning;
    if (isRunning && at === last) at = 0;
  }

  $effect(() => {
    if (at === last) isRunning = false;
    if (!isRunning) return;
    const timeout = setTimeout(() => at++, STEP_MS);
    return () => clearTimeout(timeout);
  });
</script>

<Dialog open title="Replay" wide {onclose}>
  <div class="board felt">
    <div class="hands">
      {#each players as player, seat (seat)}
        <div class={['held', { active: view.turn === seat }]}>
          <p><Avatar index={player.avatar} bot={player.isBot} /><bdi>{player.name}</bdi></p>
          <CardFan cards={hands[seat]!} />
        </div>
      {/each}
    </div>
    <div class="table-top">
      {#if view.table}<CardFan cards={view.table.cards} />{/if}
      <p aria-live="polite">{caption}</p>
    </div>
  </div>
  {#snippet actions()}
    <button class="button square" aria-label="Previous move" onclick={() => stepTo(at - 1)}>
      <ChevronLeft size={20} />
    </button>
    <button
      class="button primary square"
      aria-label={isRunning ? 'Pause' : 'Run'}
      onclick={toggleRunning}
    >
      {#if isRunning}<Pause size={20} />{:else}<Play size={20} />{/if}
    </button>
    <button class="button square" aria-label="Next move" onclick={() => stepTo(at + 1)}>
      <ChevronRight size={20} />
    </button>
    <input type="range" aria-label="Move" max={last} bind:value={() => at, stepTo} />
    <span class="hint">{at}/{last}</span>
  {/snippet}
</Dialog>

<style>
  .board {
    --card: clamp(2.6rem, min(7vw, 9vh), 4.6rem);
    --step: calc(var(--card) * 0.5);
    display: grid;
    gap: 0.6rem;
    padding: 0.6rem;
    border-radius: var(--radius);
    grid-template-columns: minmax(0, 1fr) 15rem;
  }

  .held {
    --avatar-size: 2.25rem;
    display: grid;
    align-items: center;
    gap: 0.2rem 0.5rem;
    padding: 0.35rem 0.5rem;
    border-radius: var(--radius-small);
    grid-template-columns: 7.5rem minmax(0, 1fr);
  }

  .active {
    box-shadow: inset 0 0 0 2px var(--brass);
  }

  .held p {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    font-weight: 650;
  }

  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .table-top {
    display: grid;
    min-height: 7.5rem;
    align-content: center;
    gap: 0.5rem;
    padding: 0.5rem;
    border-radius: var(--radius-small);
    background: #0b241d;
    line-height: 1.25;
    text-align: center;
    justify-items: center;
  }

  input {
    width: 3rem;
    flex: 1;
  }

  .hint {
    min-width: 2.6rem;
    font-variant-numeric: tabular-nums;
    text-align: end;
  }

  @media (width < 48rem) and (orientation: portrait) {
    .board {
      font-size: 0.85rem;
      grid-template-columns: minmax(0, 1fr);
    }

    .held {
      --avatar-size: 1.2rem;
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
