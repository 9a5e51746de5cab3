<script lang="ts">
  import { resolve } from '$app/paths';
  import DailyChallenges from '$lib/home/DailyChallenges.svelte';
  import GameCard from '$lib/home/GameCard.svelte';
  import UnfinishedGames from '$lib/home/UnfinishedGames.svelte';
  import { GAME_IDS } from '$lib/site/games';
  import SitePage from '$lib/site/SitePage.svelte';
</script>

<svelte:head>
  <meta
    name="description"
    content="Jigsaw, Mahjong solitaire, Minesweeper, Big Two and the party game FoilMaker. Free of adverts, and playable offline."
  />
</svelte:head>

<SitePage title="Parlour: five classic games">
  <main>
    <div class="welcome">
      <h1>Pull up a chair</h1>
      <p>Five classic games, for a quiet ten minutes or a room full of friends.</p>
    </div>
    <UnfinishedGames />
    <div class="games">
      {#each GAME_IDS as game (game)}<GameCard {game} />{/each}
      <DailyChallenges />
    </div>
    <p class="builders">
      Each game is an open-source library too.
      <a href={resolve('/docs/[...page]', { page: '' })}>Build your own with them.</a>
    </p>
  </main>
</SitePage>

<style>
  main {
    display: grid;
    width: 100%;
    max-width: 80rem;
    align-content: start;
    gap: clamp(1.25rem, 2.5vw, 1.75rem);
    margin-inline: auto;
    padding: clamp(1.25rem, 3vw, 2.25rem) 1rem 2rem;
    grid-template-columns: minmax(0, 1fr);
  }

  .welcome,
  .builders {
    text-align: center;
  }

  h1 {
    font-size: clamp(2rem, 5vw, 3.25rem);
  }

  p {
    color: var(--ink-soft);
  }

  .welcome p {
    margin-top: 0.4rem;
    font-size: clamp(1rem, 2vw, 1.2rem);
    text-wrap: balance;
  }

  .games {
    display: grid;
    gap: clamp(1rem, 2vw, 1.5rem);
    grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr));
  }
</style>
