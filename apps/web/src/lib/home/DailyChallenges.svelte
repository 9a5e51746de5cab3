<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import Check from '@lucide/svelte/icons/circle-check';
  import { onMount } from 'svelte';
  import { resolve } from '$app/paths';
  import { isDailyWon, today } from '$lib/play/daily';
  import { GAMES } from '$lib/site/games';

  const SOLO_GAMES = ['puzzle', 'mahjong', 'minesweeper', 'bigtwo'] as const;
  const days = new Intl.DateTimeFormat(undefined, {
    weekday: 'long',
    day: 'numeric',
    month: 'long',
    timeZone: 'UTC',
  });

  // Empty in the page as built, which cannot know the day on which it will be read.
  let date = $state('');
  const refresh = (): void => void (date = today());
  onMount(refresh);
</script>

<svelte:document onvisibilitychange={refresh} />

<section class="felt" aria-labelledby="daily">
  <h2 id="daily">Daily challenges</h2>
  <p>{date && `${days.format(Date.parse(date))}. `}The same deals for everyone.</p>
  <ul>
    {#each SOLO_GAMES as game (game)}
      <li>
        <a href="{resolve('/')}{game}/?daily={date}">
          <span>Today's {GAMES[game].title}</span>
          {#if date && isDailyWon(game, date)}
            <span class="won">Won <Check size={18} /></span>
          {:else}
            <ArrowRight size={18} />
          {/if}
        </a>
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    padding: 1.4rem 1.25rem 1.25rem;
    border-radius: var(--radius-large);
    box-shadow: var(--shadow-small);
  }

  p {
    margin-block: 0.3rem 1rem;
    color: var(--on-felt-soft);
  }

  ul {
    display: grid;
    flex: 1;
    gap: 0.5rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  a {
    display: flex;
    height: 100%;
    min-height: var(--tap);
    align-items: center;
    justify-content: space-between;
    padding-inline: 1rem;
    border: 1px solid #e2b95f47;
    border-radius: var(--radius);
    background: #00000026;
    color: inherit;
    font-weight: 600;
    text-decoration: none;
    transition: border-color var(--quick);
  }

  a:hover {
    border-color: var(--brass);
  }

  .won {
    display: flex;
    align-items: center;
    gap: 0.35rem;
    color: #f0cf85;
  }
</style>
