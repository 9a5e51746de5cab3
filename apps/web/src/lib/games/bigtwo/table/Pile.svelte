<script lang="ts">
  import { classify, handName } from 'bigtwo-core';
  import CardFan from './CardFan.svelte';
  import { placeOf } from './places';
  import type { Table } from './table.svelte';

  const { table }: { table: Table } = $props();
  const LAYERS = 3;
  const { game } = $derived(table);
  const plays = $derived(
    game.history
      .flatMap((move, at) => (move.type === 'play' ? [{ ...move, at }] : []))
      .slice(-LAYERS),
  );
  const last = $derived(plays.at(-1));
  const tilt = (at: number): number => ((at * 5) % 7) - 3;
</script>

<section aria-label="Table" class={{ spent: !game.table }}>
  <div class="plays">
    {#each plays as play (play.at)}
      <div
        class={[
          'play',
          placeOf(play.seat, game.seat ?? 0, game.counts.length),
          { under: play !== last },
        ]}
        style:--tilt="{tilt(play.at)}deg"
        aria-hidden={play !== last}
      >
        <CardFan cards={play.cards} />
      </div>
    {:else}
      <span class="emblem" aria-hidden="true"></span>
    {/each}
  </div>
  <p>
    {#if last}
      <strong><bdi>{table.names[last.seat]}</bdi></strong>: {handName(
        classify(last.cards, game.rules)!,
      )}
    {:else if game.turn !== null}
      <strong><bdi>{table.names[game.turn]}</bdi></strong> opens
    {/if}
  </p>
</section>

<style>
  section {
    --card: var(--pile-card);
    --step: calc(var(--card) * 0.52);
    display: grid;
    gap: 0.7em;
    justify-items: center;
  }

  .plays {
    display: grid;
    height: calc(var(--card) * 1.4);
    place-items: center;
  }

  .play {
    --arrival: thrown 340ms cubic-bezier(0.2, 0.8, 0.3, 1) backwards;
    --stagger: 30ms;
    grid-area: 1 / 1;
    rotate: var(--tilt);
    transition:
      filter var(--smooth),
      rotate var(--smooth),
      scale var(--smooth),
      opacity var(--smooth),
      translate var(--smooth);
  }

  .under {
    filter: brightness(0.55);
    rotate: calc(var(--tilt) * 5);
    scale: 0.84;
    translate: 0 -12%;
  }

  /* The trick is over: its last hand stays in view, but there is nothing to beat. */
  .spent .play {
    filter: brightness(0.7);
    scale: 0.8;
  }

  .spent .under {
    opacity: 0;
  }

  .south {
    --from: 0 32cqh;
  }

  .east {
    --from: 34cqw -10cqh;
  }

  .north {
    --from: 0 -30cqh;
  }

  .west {
    --from: -34cqw -10cqh;
  }

  .emblem {
    width: var(--card);
    height: 100%;
    border: 2px dashed #ffffff38;
    border-radius: 7.5% / 5.4%;
  }

  p {
    z-index: 1;
    padding: 0.1em 0.9em;
    border-radius: 1em;
    background: #0b241d;
    text-align: center;
    overflow-wrap: anywhere;
  }

  @keyframes -global-thrown {
    from {
      opacity: 0;
      scale: 0.7;
      translate: var(--from);
    }

    25% {
      opacity: 1;
    }
  }
</style>
