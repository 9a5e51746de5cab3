<script lang="ts">
  import { formatDuration } from '$lib/play/duration';
  import Confetti from '$lib/ui/Confetti.svelte';
  import { describeRecipe } from './recipe';
  import type { Sitting } from './sitting.svelte';

  interface Props {
    sitting: Sitting;
    onagain: () => void;
    onleave: () => void;
  }

  const { sitting, onagain, onleave }: Props = $props();
</script>

<Confetti />
<section class="panel row" aria-labelledby="puzzle-solved">
  <div>
    <h2 id="puzzle-solved" tabindex="-1" {@attach (heading) => heading.focus()}>
      Solved in {formatDuration(sitting.timer.ms)}
    </h2>
    <p class="hint">
      {sitting.subject.title} · {describeRecipe(sitting.recipe)}
      {#if sitting.rank === 1}· your best time{/if}
    </p>
  </div>
  <div class="row">
    <button class="button primary" onclick={onleave}>New puzzle</button>
    <button class="button" onclick={onagain}>Play again</button>
  </div>
</section>

<style>
  section {
    max-width: calc(100% - 1.2rem);
    justify-content: center;
    gap: 0.6rem 2rem;
    padding: 0.9rem 1.25rem;
    margin-bottom: 1rem;
    justify-self: center;
    overflow-wrap: anywhere;
    animation: rise var(--smooth);
  }

  h2 {
    outline: none;
  }

  @media (width < 36rem) {
    section {
      text-align: center;
    }
  }

  @keyframes rise {
    from {
      translate: 0 1rem;
    }
  }
</style>
