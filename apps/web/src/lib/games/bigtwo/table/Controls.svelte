<script lang="ts">
  import { classify, handName } from 'bigtwo-core';
  import type { Snippet } from 'svelte';
  import { capitalize, count } from '$lib/play/words';
  import Nameplate from './Nameplate.svelte';
  import type { Table } from './table.svelte';

  const { table, timer }: { table: Table; timer?: Snippet } = $props();
  const { game, selected } = $derived(table);

  const prompt = $derived.by(() => {
    if (table.advice) return table.advice.text;
    if (game.turn === null) return 'The deal is over.';
    if (selected.length > 0) {
      const hand = classify(selected, game.rules);
      return hand ? capitalize(handName(hand)) : `${count(selected.length, 'card')}: not a hand`;
    }
    if (!table.canMove) return `Waiting for ${table.names[game.turn]}…`;
    if (table.mustPass) return 'Nothing in your hand beats this.';
    if (game.opening) return 'Open with any hand that holds your lowest card.';
    return game.table ? 'Beat the table, or pass.' : 'Your lead: play any hand.';
  });

  function onkeydown(event: KeyboardEvent): void {
    if (event.key?.toLowerCase() !== 'p' || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.repeat || (event.target as Element).closest('input, textarea, select, dialog'))
      return;
    void table.pass();
  }
</script>

<svelte:window {onkeydown} />

<div class="controls">
  <div class="who"><Nameplate {table} seat={game.seat ?? 0} /></div>
  <p class={['prompt', { refused: table.advice?.isProblem }]} role="status">{prompt}</p>
  <div class="actions">
    {@render timer?.()}
    {#if game.seat !== null}
      <button
        class={['button', { brass: table.mustPass }]}
        aria-keyshortcuts="P"
        disabled={!table.canMove}
        onclick={() => table.pass()}
      >
        Pass
      </button>
      <button
        class={['button', { brass: !table.mustPass }]}
        disabled={!table.canMove}
        onclick={() => table.play()}
      >
        Play
      </button>
    {/if}
  </div>
</div>

<style>
  .controls {
    display: grid;
    align-items: center;
    gap: 0.4em 0.6em;
    grid-template: 'who prompt actions' / 1fr minmax(0, 1.5fr) 1fr;
  }

  .who {
    display: flex;
    min-width: 0;
    grid-area: who;
  }

  .prompt {
    padding: 0.2em 0.7em;
    border-radius: var(--radius);
    font-weight: 600;
    line-height: 1.2;
    text-align: center;
    grid-area: prompt;
    place-self: center;
  }

  .refused {
    background: #8c241d;
  }

  .actions {
    display: flex;
    align-items: center;
    justify-content: flex-end;
    gap: 0.5em;
    grid-area: actions;
  }

  .button {
    min-width: 6.5em;
    min-height: max(var(--tap), 2.9em);
    font-size: max(1rem, 1em);
  }

  @container felt (width < 36rem) and (aspect-ratio < 1.2) {
    .controls {
      grid-template:
        'prompt prompt' 2.9em
        'who actions' auto
        / minmax(0, 1fr) auto;
    }

    .prompt {
      font-size: 1.08em;
    }

    .button {
      min-width: 4.4em;
      min-height: var(--tap);
    }
  }
</style>
