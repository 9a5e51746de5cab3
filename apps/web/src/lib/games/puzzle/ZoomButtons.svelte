<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import Scan from '@lucide/svelte/icons/scan';
  import type { PuzzleHandle } from 'puzzle-core/canvas';

  const STEP = 1.5;

  const { puzzle }: { puzzle: PuzzleHandle } = $props();
  const buttons = [
    { label: 'Zoom in', icon: Plus, run: () => puzzle.zoomBy(STEP) },
    { label: 'Zoom out', icon: Minus, run: () => puzzle.zoomBy(1 / STEP) },
    { label: 'Show all pieces', icon: Scan, run: () => puzzle.fit() },
  ];
</script>

<div role="group" aria-label="Zoom">
  {#each buttons as { label, icon: Glyph, run } (label)}
    <button class="button quiet square" aria-label={label} title={label} onclick={run}>
      <Glyph size={20} />
    </button>
  {/each}
</div>

<style>
  div {
    position: absolute;
    right: 0.5rem;
    bottom: 0.5rem;
    display: grid;
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--ink);
    box-shadow: var(--shadow);
  }

  @media (orientation: portrait) {
    div {
      grid-auto-flow: column;
    }
  }
</style>
