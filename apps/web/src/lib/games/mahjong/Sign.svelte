<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleHelp from '@lucide/svelte/icons/circle-question-mark';
  import CircleX from '@lucide/svelte/icons/circle-x';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import type { GameView } from 'mahjong-tiles/solitaire';
  import type { Table } from './table.svelte';

  const { table, view }: { table: Table; view: GameView } = $props();

  const VERDICTS = {
    checking: { icon: Hourglass, text: 'Checking…' },
    winnable: { icon: CircleCheck, text: 'Can still be won' },
    lost: { icon: CircleX, text: 'Cannot be won' },
    unknown: { icon: CircleHelp, text: 'Too hard to tell' },
  };
  /** Most answers come sooner, and the sign should not flicker at each move. */
  const STALE_MS = 250;

  let verdict: keyof typeof VERDICTS = $state('checking');
  const { icon: Glyph, text } = $derived(VERDICTS[verdict]);

  $effect(() => {
    let isCurrent = true;
    const stale = setTimeout(() => (verdict = 'checking'), STALE_MS);
    void table.advisor.solve(view).then((solution) => {
      if (!isCurrent) return;
      clearTimeout(stale);
      if (typeof solution !== 'object') verdict = 'unknown';
      else verdict = solution.winnable ? 'winnable' : 'lost';
      if (verdict === 'lost') table.markAssisted();
    });
    return () => {
      isCurrent = false;
      clearTimeout(stale);
    };
  });
</script>

<div class={['sign', verdict]}>
  <p role="status"><Glyph size={18} />{text}</p>
  {#if verdict === 'lost' && !table.impasse}
    <button class="button brass" onclick={() => table.takeBack()}>
      <span>Take me back<span class="rest">&nbsp;to where it could</span></span>
    </button>
  {/if}
</div>

<style>
  .sign,
  p {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    font-size: 0.925rem;
    white-space: nowrap;
  }

  p {
    padding: 0.35rem 0.8rem 0.35rem 0.6rem;
    border-radius: 2rem;
    background: #06110d66;
    font-weight: 600;
  }

  .winnable :global(svg) {
    color: #8fe3bd;
  }

  .lost p {
    background: #8f241d;
  }

  button {
    min-height: 2.25rem;
    padding-inline: 0.8rem;
  }

  @media (width < 36rem) or (height < 30rem) {
    .rest {
      display: none;
    }
  }

  @media (height < 30rem) and (orientation: landscape) {
    .sign {
      flex-direction: column;
      align-items: end;
    }
  }
</style>
