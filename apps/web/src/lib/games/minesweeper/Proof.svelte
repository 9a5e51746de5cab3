<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { cellAt, type GameView } from 'minesweeper-core';
  import type { Hint } from 'minesweeper-core/solver';
  import { announce } from '$lib/ui/notices.svelte';
  import { describePlaces, explainHint } from './words';

  let { hint, seen, step = $bindable() }: { hint: Hint; seen: GameView; step: number } = $props();

  const steps = $derived(hint.steps.length);
  const words = $derived(explainHint(hint, step, seen));
  const hasWrongFlag = $derived(
    hint.steps[step]?.safe.some((cell) => cellAt(seen, cell) === 'flag'),
  );

  function turn(by: number): void {
    step = (step + by + steps) % steps;
    announce(`Step ${step + 1}. ${words.text} ${describePlaces(hint, step)}`);
  }
</script>

<section aria-label="Proof">
  <strong>{words.title}</strong>
  {#if steps > 1}
    <div data-proof-steps>
      <button class="button quiet square" aria-label="Previous step" onclick={() => turn(-1)}>
        <ChevronLeft size={20} />
      </button>
      <span class="hint">Step {step + 1} of {steps}</span>
      <button class="button quiet square" aria-label="Next step" onclick={() => turn(1)}>
        <ChevronRight size={20} />
      </button>
    </div>
  {/if}
  <p>{words.text}{hasWrongFlag ? ' Your flag there is wrong.' : ''}</p>
</section>

<style>
  section {
    display: grid;
    align-items: center;
    grid-template-columns: minmax(0, 1fr) auto;
  }

  strong {
    color: var(--brass-ink);
    line-height: 1.2;
    padding-block: 0.25rem;
  }

  div {
    display: flex;
    align-items: center;
    margin: -0.5rem -0.6rem -0.5rem 0;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  p {
    grid-column: 1 / -1;
    line-height: 1.35;
  }
</style>
