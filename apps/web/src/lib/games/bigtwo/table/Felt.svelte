<script lang="ts">
  import type { Snippet } from 'svelte';
  import CardFan from './CardFan.svelte';
  import Controls from './Controls.svelte';
  import Hand from './Hand.svelte';
  import Nameplate from './Nameplate.svelte';
  import Pile from './Pile.svelte';
  import { placeOf } from './places';
  import type { Table } from './table.svelte';

  interface Props {
    table: Table;
    timer?: Snippet;
    /** Shown by the hand once the deal is over, or on it while it is covered. */
    notice: Snippet;
  }

  const { table, timer, notice }: Props = $props();
  const { game } = $derived(table);
  const bottom = $derived(game.seat ?? 0);
  const others = $derived([...game.counts.keys()].filter((seat) => seat !== bottom));
  const cardsOf = (seat: number) => game.result?.hands[seat] ?? game.counts[seat]!;
</script>

<div class="felt">
  {#key table.dealKey}
    <div class={['layout', { fresh: game.history.length <= 1, over: game.result }]}>
      {#each others as seat (seat)}
        <section
          class={['seat', placeOf(seat, bottom, game.counts.length)]}
          aria-label={table.names[seat]}
        >
          <Nameplate {table} {seat} />
          <CardFan cards={cardsOf(seat)} />
        </section>
      {/each}
      <div class="centre"><Pile {table} /></div>
      <div class="held">
        {#if game.seat === null || table.isCovered}
          <CardFan cards={cardsOf(bottom)} />
        {:else}
          <Hand {table} />
        {/if}
      </div>
      {#if game.result || table.isCovered}<div class="notice">{@render notice()}</div>{/if}
      <div class="bar"><Controls {table} {timer} /></div>
    </div>
  {/key}
</div>

<style>
  .felt {
    min-height: 17rem;
    overflow: hidden;
    container: felt / size;
  }

  .layout {
    --hand-card: min(14.5cqh, 12cqw);
    --pile-card: min(12.5cqh, 10cqw);
    --seat-card: min(7.4cqh, 6cqw);
    position: relative;
    display: grid;
    height: 100%;
    padding: 2.6cqh 2.2cqw 1.8cqh;
    font-size: clamp(0.8rem, min(1.9cqh, 1.7cqw), 1.2rem);
    grid-template:
      'west north east' auto
      'west centre east' minmax(0, 1fr)
      'held held held' calc(var(--hand-card) * 1.75)
      'bar bar bar' auto
      / minmax(0, 1fr) minmax(0, 1.5fr) minmax(0, 1fr);
    row-gap: 1.2cqh;
  }

  /* The line stitched into the cloth. */
  .layout::before {
    position: absolute;
    border: 2px solid #e2b95f38;
    border-radius: 100cqh;
    background: #ffffff08;
    content: '';
    inset: 15% 13% 20%;
    box-shadow:
      0 0 0 0.5em #00000012,
      inset 0 0 6em #00000024;
  }

  .layout > * {
    position: relative;
  }

  .seat {
    --card: var(--seat-card);
    --step: calc(var(--card) * 0.2);
    display: grid;
    align-content: center;
    gap: 0.6em;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
  }

  .over .seat {
    --step: calc(var(--card) * 0.4);
  }

  .north {
    --from: 0 25cqh;
    grid-area: north;
  }

  .east,
  .west {
    padding-top: 13cqh;
  }

  .east {
    --from: -34cqw 0;
    grid-area: east;
  }

  .west {
    --from: 34cqw 0;
    grid-area: west;
  }

  .centre {
    grid-area: centre;
    place-self: center;
  }

  .held {
    --card: var(--hand-card);
    --step: calc(var(--card) * 0.4);
    --from: 0 -34cqh;
    display: grid;
    grid-area: held;
    grid-template: 100% / 100%;
    place-items: end center;
  }

  .fresh :is(.seat, .held) {
    --arrival: thrown 420ms cubic-bezier(0.2, 0.8, 0.3, 1) backwards;
    --dealing: var(--arrival);
    --stagger: 45ms;
  }

  .notice {
    z-index: 2;
    max-width: 100%;
    grid-area: held;
    place-self: end center;
  }

  /* Above the cards that the player was left with. */
  .over .notice {
    margin-bottom: calc(var(--hand-card) * 1.6);
  }

  .bar {
    grid-area: bar;
  }

  @container felt (width < 36rem) and (aspect-ratio < 1.2) {
    .layout {
      --hand-card: min(19.5cqw, 12.4cqh);
      --pile-card: min(18cqw, 11.5cqh);
      --seat-card: min(9.5cqw, 6cqh);
      padding: 0.9rem 0.5rem 0.5rem;
      font-size: 0.8rem;
      gap: 0 0.3rem;
      grid-template:
        'west north east' auto
        'centre centre centre' minmax(0, 1fr)
        'held held held' calc(var(--hand-card) * 2.55)
        'bar bar bar' auto
        / minmax(0, 1fr) minmax(0, 1fr) minmax(0, 1fr);
    }

    .layout::before {
      inset: 14% -14% 30%;
    }

    .held {
      padding-inline: 0.3rem;
    }

    .seat {
      --step: calc(var(--card) * 0.15);
      align-content: start;
      padding: 0;
    }
  }

  @container felt (height < 26rem) and (aspect-ratio >= 1.2) {
    .layout {
      --hand-card: 17cqh;
      --pile-card: 13cqh;
      --seat-card: 8cqh;
      row-gap: 0;
    }

    .seat {
      padding: 0;
    }

    .north {
      display: flex;
      align-items: center;
      justify-content: center;
    }
  }
</style>
