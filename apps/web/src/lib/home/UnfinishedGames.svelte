<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { onMount } from 'svelte';
  import { resolve } from '$app/paths';
  import { GAMES } from '$lib/site/games';
  import { listUnfinished, type UnfinishedGame } from '$lib/storage/unfinished';

  const MOST_SHOWN = 6;
  let games = $state.raw<UnfinishedGame[]>([]);
  onMount(() => void (games = listUnfinished().slice(0, MOST_SHOWN)));
</script>

{#if games.length > 0}
  <section aria-labelledby="unfinished">
    <h2 id="unfinished">Carry on</h2>
    <ul>
      {#each games as { game, summary, query } (`${game}?${query}`)}
        <li>
          <a href="{resolve('/')}{game}/{query && `?${query}`}">
            <span class="play"><Play size={16} /></span>
            <span><strong>{GAMES[game].title}</strong> <span class="hint">{summary}</span></span>
          </a>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  h2 {
    margin-bottom: 0.6rem;
    font-size: 1.15rem;
  }

  ul {
    display: grid;
    gap: 0.5rem 1.5rem;
    margin: 0;
    padding: 0;
    grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr));
    list-style: none;
  }

  a {
    display: flex;
    height: 100%;
    align-items: center;
    gap: 0.75rem;
    padding: 0.55rem 0.75rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    color: inherit;
    line-height: 1.25;
    text-decoration: none;
    overflow-wrap: anywhere;
  }

  a:hover {
    border-color: var(--accent);
  }

  strong {
    display: block;
  }

  .play {
    display: flex;
    padding: 0.55rem;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
