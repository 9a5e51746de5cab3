<script lang="ts">
  import { cardName, type Card } from 'bigtwo-core';
  import PlayingCard from '$lib/art/PlayingCard.svelte';
  import { count } from '$lib/play/words';

  /** A number shows that many backs. The parent sets `--card`, the width of one, and `--step`. */
  const { cards }: { cards: readonly Card[] | number } = $props();
  const shown = $derived(
    typeof cards === 'number' ? Array<undefined>(cards).fill(undefined) : cards,
  );
  const label = $derived(
    typeof cards === 'number'
      ? `${count(cards, 'card')}, face down`
      : cards.map(cardName).join(', ') || 'No cards',
  );
</script>

<div class="fan" role="img" aria-label={label} style:--count={shown.length}>
  {#each shown as card, index (card ?? index)}
    <div class="card" style:--index={index}><PlayingCard {card} /></div>
  {/each}
</div>

<style>
  /* The cards close up when there is no room for the full step. */
  .fan {
    position: relative;
    width: calc(var(--card) + (var(--count) - 1) * var(--step));
    max-width: 100%;
    height: calc(var(--card) * 1.4);
  }

  .card {
    position: absolute;
    left: calc((100% - var(--card)) * var(--index) / max(1, var(--count) - 1));
    width: var(--card);
    border-radius: 7.5% / 5.4%;
    box-shadow: -1px 1px 3px #0005;
    animation: var(--arrival, none);
    animation-delay: calc(var(--index) * var(--stagger, 0ms));
  }
</style>
