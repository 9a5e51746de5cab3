<script lang="ts">
  import { tileName, type Tile } from 'mahjong-tiles';
  import { tileSvg, type StyleOptions } from 'mahjong-tiles/svg';
  import { SUITS } from './gallery.svelte';
  import InlineSvg from './InlineSvg.svelte';

  interface Props {
    style: StyleOptions;
    onchoose: (tile: Tile | 'back') => void;
  }

  const { style, onchoose }: Props = $props();
  const id = $props.id();
  const back = { title: 'Back', tiles: ['back' as const] };
  // The back completes the row of winds and dragons.
  const groups = [...SUITS.slice(0, 5), back, ...SUITS.slice(5)];
</script>

<div class="set">
  <div class="suits">
    {#each groups as { title, tiles } (title)}
      <section aria-labelledby="{id}-{title}">
        <h2 id="{id}-{title}">{title}</h2>
        <ul>
          {#each tiles as tile (tile)}
            <li>
              <button
                title={tile === 'back' ? 'Face-down tile' : tileName(tile)}
                onclick={() => onchoose(tile)}
              >
                <InlineSvg svg={tileSvg(tile, { ...style, width: '100%' })} />
              </button>
            </li>
          {/each}
        </ul>
      </section>
    {/each}
  </div>
</div>

<style>
  .set {
    container-type: inline-size;
  }

  .suits {
    --gap: 1cqi;
    --tile: 10.2cqi;
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0.8rem var(--gap);
  }

  @container (width < 30rem) {
    .suits {
      --gap: 1.5cqi;
      --tile: 18.7cqi;
    }
  }

  h2 {
    margin-bottom: 0.4rem;
    font-size: 1.15rem;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: var(--gap);
    margin: 0;
    padding: 0;
    list-style: none;
  }

  button {
    display: grid;
    width: var(--tile);
    padding: 0;
    border: 0;
    border-radius: 12%;
    background: none;
    filter: drop-shadow(0.15rem 0.25rem 0.2rem #0007);
    transition: translate var(--quick);
  }

  @media (hover: hover) {
    button:hover {
      translate: -0.1rem -0.25rem;
    }
  }
</style>
