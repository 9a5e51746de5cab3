<script lang="ts">
  import { resolve } from '$app/paths';
  import Avatar from '$lib/art/Avatar.svelte';
  import PlayingCard from '$lib/art/PlayingCard.svelte';
  import type { GameId } from '$lib/site/games';
  import MinefieldArt from './MinefieldArt.svelte';

  const { game }: { game: GameId } = $props();
  const HAND = ['JD', 'QC', 'KH', 'AD', '2S'];
  const BLUFFS = ['dewfast', 'petrichor', 'loamsigh'];
</script>

<div class="art felt {game}" aria-hidden="true">
  {#if game === 'mahjong'}
    <img src="{resolve('/')}art/{game}.svg" alt="" />
  {:else if game === 'minesweeper'}
    <MinefieldArt />
  {:else if game === 'bigtwo'}
    {#each HAND as card, index (card)}
      <div class="card" style:--place={index - 2}><PlayingCard {card} /></div>
    {/each}
  {:else if game === 'foilmaker'}
    <p class="clue">“The smell of earth after rain”</p>
    <div class="bluffs">
      {#each BLUFFS as word, index (word)}
        <div><span class="word">{word}</span><Avatar index={[0, 3, 1][index]!} /></div>
      {/each}
    </div>
  {/if}
</div>

<style>
  .art {
    position: relative;
    display: flex;
    overflow: hidden;
    aspect-ratio: 16 / 10;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    container-type: size;
  }

  .puzzle {
    --felt: #33507c;
    --felt-deep: #1c2e4d;
  }

  .minesweeper {
    --felt: #a9743a;
    --felt-deep: #6b431b;
  }

  .bigtwo {
    --felt: #86302f;
    --felt-deep: #4f1719;
  }

  .foilmaker {
    --felt: #543c75;
    --felt-deep: #2f1f47;
  }

  img {
    width: 84%;
    height: 82%;
    filter: drop-shadow(0.15rem 0.35rem 0.4rem #0007);
    object-fit: contain;
  }

  .card {
    position: absolute;
    top: 15cqh;
    width: 46cqh;
    border-radius: 7.5% / 5.4%;
    box-shadow: 0 0.2rem 0.6rem #0006;
    rotate: calc(var(--place) * 11deg);
    transform-origin: 50% 230%;
  }

  .clue {
    margin-bottom: 9cqh;
    font: 500 9.5cqh var(--font-display);
  }

  .bluffs {
    display: flex;
    gap: 4cqh;
    --avatar-size: 27cqh;
  }

  .bluffs div {
    display: grid;
    justify-items: center;
    gap: 5cqh;
  }

  .word {
    position: relative;
    padding: 2cqh 5cqh;
    border-radius: 4cqh;
    background: #fffdf6;
    color: #1f2a25;
    font-size: 7.5cqh;
    font-weight: 650;
  }

  .word::after {
    position: absolute;
    bottom: -1.5cqh;
    left: calc(50% - 2cqh);
    width: 4cqh;
    height: 4cqh;
    background: inherit;
    content: '';
    rotate: 45deg;
  }
</style>
