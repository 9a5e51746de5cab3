<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { formatDuration } from '$lib/play/duration';
  import Confetti from '$lib/ui/Confetti.svelte';
  import { describeDeal, drawGameNumber } from './deal';
  import type { Round } from './round.svelte';
  import type { Table } from './table.svelte';

  const { table, round, onchoose }: { table: Table; round: Round; onchoose: () => void } = $props();
  const id = $props.id();

  const record = $derived.by(() => {
    const times = round.isAssisted ? 'assisted time' : 'time';
    if (table.place === 1) return `Your best ${times} on this layout.`;
    return table.place && `Number ${table.place} among your best ${times}s on this layout.`;
  });

  function playAgain(): void {
    void table.start({ ...round.deal, seed: drawGameNumber(), daily: undefined });
  }

  function focusFirstAction(actions: HTMLElement): void {
    actions.querySelector('button')?.focus();
  }
</script>

{#if round.view.status === 'won'}
  <Confetti />
  <div class="panel stack won" role="dialog" aria-labelledby={id} aria-describedby="{id}-more">
    <h2 {id}>You cleared the board!</h2>
    <div id="{id}-more">
      <p class="time">{formatDuration(round.timer.ms)}</p>
      {#if record}<p>{record}</p>{/if}
      <p class="hint">{describeDeal(round.deal)}</p>
    </div>
    <div class="row" {@attach focusFirstAction}>
      <button class="button primary" onclick={playAgain}>Play again</button>
      <button class="button" onclick={onchoose}>Choose a layout</button>
    </div>
  </div>
{:else if table.impasse}
  {#key table.impasse}
    <div class="panel stack" role="alertdialog" aria-labelledby={id} aria-describedby="{id}-more">
      <div>
        <h2 {id}>{table.impasse.title}</h2>
        <p id="{id}-more">{table.impasse.advice}</p>
      </div>
      <div class="row" {@attach focusFirstAction}>
        {#if round.history.canUndo}
          <button class="button primary" onclick={() => table.takeBack()}>
            Take me back to where it could be won
          </button>
          <button class="button" onclick={() => table.undo()}>Undo</button>
        {/if}
        {#if table.impasse.canShuffle}
          <button class="button" onclick={() => table.shuffle()}>Shuffle</button>
        {/if}
        <button class="button" onclick={onchoose}>New game</button>
      </div>
      <button
        class="button quiet square close"
        aria-label="Close"
        onclick={() => (table.impasse = undefined)}
      >
        <X size={20} />
      </button>
    </div>
  {/key}
{/if}

<style>
  .panel {
    position: relative;
    max-width: calc(100% - 1.25rem);
    max-height: 100%;
    overflow-y: auto;
    animation: arrive var(--smooth);
    box-shadow: var(--shadow-large);
    grid-area: board;
    overflow-wrap: anywhere;
    place-self: end center;
    text-align: center;
  }

  h2 {
    margin: 0 1.75rem 0.25rem;
    font-size: 1.35rem;
  }

  .row {
    justify-content: center;
  }

  .close {
    position: absolute;
    top: 0.25rem;
    right: 0.25rem;
  }

  .won {
    width: 26rem;
    place-self: center;
  }

  .won h2 {
    margin: 0;
    font-size: 1.75rem;
  }

  .time {
    color: var(--brass-ink);
    font: 600 3.25rem/1.2 var(--font-display);
  }

  @keyframes arrive {
    from {
      opacity: 0;
      translate: 0 0.75rem;
    }
  }
</style>
