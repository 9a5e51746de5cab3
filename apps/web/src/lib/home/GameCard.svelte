<script lang="ts">
  import { resolve } from '$app/paths';
  import { GAMES, type GameId } from '$lib/site/games';
  import GameArt from './GameArt.svelte';

  const { game }: { game: GameId } = $props();
  const { title, pitch, players } = $derived(GAMES[game]);
</script>

<article>
  <GameArt {game} />
  <div class="words">
    <h2><a href="{resolve('/')}{game}/">{title}</a></h2>
    <p class="players">{players}</p>
    <p class="pitch">{pitch}</p>
  </div>
</article>

<style>
  article {
    position: relative;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--surface);
    box-shadow: var(--shadow-small);
    transition:
      translate var(--smooth),
      box-shadow var(--smooth);
  }

  article:hover {
    box-shadow: var(--shadow);
    translate: 0 -3px;
  }

  article:has(:focus-visible) {
    outline: 3px solid var(--focus);
    outline-offset: 2px;
  }

  .words {
    display: grid;
    align-items: baseline;
    gap: 0.35rem 0.5rem;
    padding: 1rem 1.25rem 1.2rem;
    grid-template-columns: 1fr auto;
  }

  a {
    color: inherit;
    outline: none;
    text-decoration: none;
  }

  /* The whole card is the link, while its name stays one word. */
  a::after {
    position: absolute;
    content: '';
    inset: 0;
  }

  .players {
    color: var(--brass-ink);
    font-size: 0.85rem;
    font-weight: 650;
  }

  .pitch {
    color: var(--ink-soft);
    grid-column: 1 / -1;
    line-height: 1.4;
  }

  /* On a phone, all five games fit the first screen. */
  @media (width < 41rem) {
    article {
      display: grid;
      border-radius: var(--radius);
      grid-template-columns: 36% minmax(0, 1fr);
    }

    .words {
      align-content: center;
      gap: 0.2rem 0.4rem;
      padding: 0.7rem 0.75rem;
    }

    h2 {
      font-size: 1.15rem;
    }

    .players {
      font-size: 0.7rem;
      white-space: nowrap;
    }

    .pitch {
      font-size: 0.82rem;
      line-height: 1.3;
    }
  }
</style>
