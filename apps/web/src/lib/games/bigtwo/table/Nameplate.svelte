<script lang="ts">
  import Avatar from '$lib/art/Avatar.svelte';
  import { count } from '$lib/play/words';
  import { signed } from '../words';
  import type { Table } from './table.svelte';

  const { table, seat }: { table: Table; seat: number } = $props();
  const { game, match } = $derived(table);
  const player = $derived(table.players[seat]!);
  const cardsLeft = $derived(game.counts[seat]!);
  const badge = $derived.by(() => {
    if (game.result) return signed(game.result.points[seat]!);
    return game.passed.includes(seat) ? 'Pass' : cardsLeft === 1 ? 'Last card' : '';
  });
</script>

<div class={['plate', { active: game.turn === seat || game.winner === seat }]}>
  <Avatar index={player.avatar} bot={player.isBot} />
  <p>
    <bdi>{player.name}</bdi>
    <small>
      {count(cardsLeft, 'card')}
      {#if player.note}<span>{player.note}</span>{/if}
      {#if match.deals > 1}<span class="total">{signed(match.totals[seat]!)} pts</span>{/if}
    </small>
    {#if game.turn === seat}<span class="visually-hidden">To play</span>{/if}
  </p>
  {#key badge}
    {#if badge}
      <span class={['badge', { urgent: badge === 'Last card', won: game.winner === seat }]}>
        {badge}
      </span>
    {/if}
  {/key}
</div>

<style>
  .plate {
    --avatar-size: 2.9em;
    position: relative;
    display: flex;
    max-width: min(100%, 17em);
    align-items: center;
    gap: 0.6em;
    padding: 0.3em 1.2em 0.3em 0.3em;
    border-radius: 2em;
    background: #0b241d;
    box-shadow: 0 0 0 1px #ffffff1f;
    transition: box-shadow var(--smooth);
  }

  .active {
    background: var(--brass);
    color: var(--on-brass);
    box-shadow: 0 0 1.6em #e2b95f80;
  }

  p {
    min-width: 0;
    line-height: 1.2;
  }

  bdi {
    display: block;
    overflow: hidden;
    font-weight: 700;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  small {
    display: block;
    font-size: 0.8em;
    font-variant-numeric: tabular-nums;
  }

  small span::before {
    content: '· ';
  }

  .badge {
    position: absolute;
    top: -0.8em;
    right: -0.3em;
    padding: 0.1em 0.65em;
    border-radius: 1em;
    background: #fffdf6;
    color: #1f2a25;
    font-size: 0.85em;
    font-weight: 750;
    box-shadow: 0 1px 4px #0006;
    animation: pop 260ms cubic-bezier(0.3, 1.6, 0.5, 1);
  }

  .urgent {
    background: #b3261e;
    color: #fff;
  }

  .won {
    background: #0b241d;
    color: var(--brass);
  }

  @keyframes pop {
    from {
      scale: 0.4;
    }
  }

  @container felt (width < 36rem) or (height < 26rem) {
    .plate {
      --avatar-size: 2.3em;
      gap: 0.35em;
      padding-right: 0.7em;
    }

    .total {
      display: none;
    }

    .badge {
      top: -1.15em;
      line-height: 1.2;
    }
  }
</style>
