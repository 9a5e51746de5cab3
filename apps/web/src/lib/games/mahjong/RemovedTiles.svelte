<script lang="ts">
  import { tileName } from 'mahjong-tiles';
  import type { RemovedPair } from 'mahjong-tiles/solitaire';
  import type { ThemeName } from 'mahjong-tiles/svg';
  import { tilePicture } from './pictures';

  const { removed, theme }: { removed: readonly RemovedPair[]; theme: ThemeName } = $props();
</script>

{#if removed.length === 0}
  <p>The pairs that you match will be laid out here.</p>
{:else}
  <p class="hint">The latest pair is first.</p>
  <ol class="felt" reversed>
    {#each removed.toReversed() as { slots, tiles } (slots[0])}
      <li>
        {#each tiles as tile, side (side)}
          <img src={tilePicture(tile, theme)} alt={tileName(tile)} title={tileName(tile)} />
        {/each}
      </li>
    {/each}
  </ol>
{/if}

<style>
  ol {
    display: grid;
    gap: 0.75rem;
    margin: 0;
    padding: 0.85rem;
    border-radius: var(--radius);
    grid-template-columns: repeat(auto-fill, minmax(5rem, 1fr));
  }

  li {
    display: flex;
  }

  img {
    width: 52%;
    height: auto;
    margin-right: -4%;
  }
</style>
