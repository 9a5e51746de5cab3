<script lang="ts">
  import { cardName } from 'bigtwo-core';
  import PlayingCard from '$lib/art/PlayingCard.svelte';
  import type { Table } from './table.svelte';

  const { table }: { table: Table } = $props();

  /** Narrower than this, a card's visible strip is hard to tap, so the hand takes two rows. */
  const NARROWEST_STRIP = 34;
  const CARD_WIDTH_GUESS = 68;

  let root = $state<HTMLElement>();
  let width = $state(0);
  let cursor = $state(0);

  const count = $derived(table.hand.length);
  const mostInRow = $derived(Math.floor((width - CARD_WIDTH_GUESS) / NARROWEST_STRIP) + 1);
  const inFirstRow = $derived(width > 0 && count > mostInRow ? Math.ceil(count / 2) : count);
  const focusable = $derived(Math.min(cursor, count - 1));
  const usable = $derived(table.moves.flatMap((move) => (move.type === 'play' ? move.cards : [])));

  function focusCard(index: number): void {
    root?.querySelectorAll('button')[index]?.focus({ preventScroll: true });
  }

  function onkeydown(event: KeyboardEvent, index: number): void {
    const next = { ArrowLeft: index - 1 + count, ArrowRight: index + 1, Home: 0, End: count - 1 }[
      event.key
    ];
    if (next !== undefined) focusCard(next % count);
    else if (event.key === 'Enter' && table.selected.length > 0) void table.play();
    else if (event.key === 'Escape') table.selected = [];
    else return;
    event.preventDefault();
  }

  // A played card leaves the page and a pressed button is disabled, and either drops the keyboard.
  $effect(() => {
    if (!table.canMove || count === 0) return;
    const focused = document.activeElement;
    if (focused === document.body || focused?.matches(':disabled')) focusCard(focusable);
  });
</script>

<div
  class={['hand', { narrow: width > 0 && mostInRow < 13 }]}
  role="group"
  aria-label="{table.names[table.game.seat ?? 0]}'s cards"
  bind:this={root}
  bind:clientWidth={width}
>
  {#each table.hand as card, index (card)}
    <button
      class={{
        spare: table.canMove && !usable.includes(card),
        back: index < inFirstRow && inFirstRow < count,
      }}
      style:--index={index}
      style:--column={index < inFirstRow ? index : index - inFirstRow}
      style:--columns={index < inFirstRow ? inFirstRow : count - inFirstRow}
      aria-label={cardName(card)}
      aria-pressed={table.selected.includes(card)}
      tabindex={index === focusable ? 0 : -1}
      disabled={table.game.result !== null}
      onclick={() => table.toggle(card)}
      onfocus={() => (cursor = index)}
      onkeydown={(event) => onkeydown(event, index)}
    >
      <PlayingCard {card} />
    </button>
  {/each}
</div>

<style>
  .hand {
    position: relative;
    width: 100%;
    height: 100%;
  }

  button {
    --gap: min(var(--card) * 0.56, (100% - var(--card)) / max(1, var(--columns) - 1));
    --offset: calc(var(--column) - (var(--columns) - 1) / 2);
    position: absolute;
    bottom: calc(var(--card) * 0.1 - var(--offset) * var(--offset) * var(--card) * 0.0034);
    left: calc(50% - var(--card) / 2 + var(--offset) * var(--gap));
    width: var(--card);
    padding: 0;
    border: 0;
    border-radius: 7.5% / 5.4%;
    background: none;
    box-shadow: -2px 2px 7px #0006;
    outline-offset: -1px;
    rotate: calc(var(--offset) * 0.7deg);
    transition:
      left var(--smooth),
      bottom var(--smooth),
      rotate var(--smooth),
      translate var(--quick);
    animation: var(--dealing, none);
    animation-delay: calc(var(--index) * 45ms);
  }

  .narrow button {
    --gap: min(var(--card) * 0.66, (100% - var(--card)) / max(1, var(--columns) - 1));
  }

  .back {
    margin-bottom: calc(var(--card) * 0.85);
  }

  button:focus-visible {
    outline: 4px solid #1c62c9;
    box-shadow: 0 0 0 6px #fff;
  }

  /* It is in no legal move. */
  .spare::after {
    position: absolute;
    border-radius: inherit;
    background: #12302638;
    content: '';
    inset: 0;
  }

  button[aria-pressed='true'] {
    box-shadow:
      0 0 0 3px var(--brass),
      -2px 6px 14px #0008;
    translate: 0 -17%;
  }

  @media (hover: hover) {
    button[aria-pressed='false']:enabled:hover {
      translate: 0 -3%;
    }
  }
</style>
