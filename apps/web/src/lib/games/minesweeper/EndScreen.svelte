<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import { formatDuration } from '$lib/play/duration';
  import type { Coach } from './coach.svelte';
  import Proof from './Proof.svelte';
  import type { Round } from './round.svelte';
  import type { Session } from './session.svelte';
  import { describeVerdict } from './words';

  interface Props {
    session: Session;
    round: Round;
    coach: Coach;
  }

  const { session, round, coach }: Props = $props();
  const id = $props.id();

  const isWon = $derived(round.view.status === 'won');
  const figures = $derived.by(() => {
    const time = ['Time', formatDuration(round.timer.ms, { hundredths: true })];
    if (!session.score?.pace) return [time];
    const { bbbv, pace } = session.score;
    const efficiency = `${Math.round((100 * bbbv) / round.clicks)}%`;
    return [time, ['3BV', String(bbbv)], ['3BV/s', pace], ['Efficiency', efficiency]];
  });
</script>

<section class={['panel', round.view.status]} aria-labelledby={id}>
  <div class="outcome">
    <h2 {id} tabindex="-1" {@attach (heading) => heading.focus()}>
      {isWon ? 'Congratulations' : 'You Lost'}, {round.name}
    </h2>
    {#if isWon}
      <p class="hint">
        {#if session.score?.place === 1}<Trophy size={16} /> Your best time:{/if}
        {round.category}
      </p>
    {:else}
      <p role="status">{describeVerdict(coach.verdict)}</p>
    {/if}
  </div>
  {#if isWon}
    <dl>
      {#each figures as [term, value] (term)}
        <div>
          <dt class="hint">{term}</dt>
          <dd>{value}</dd>
        </div>
      {/each}
    </dl>
  {:else if coach.hint}
    <div class="why"><Proof hint={coach.hint} seen={round.view} bind:step={coach.step} /></div>
  {/if}
  <div class="actions">
    <button class="button primary" onclick={() => session.leaveTable()}>New Game</button>
    <button class="button" onclick={() => session.restart()}>Play again</button>
    {#if !isWon}<button class="button" onclick={() => round.takeBackLoss()}>Undo</button>{/if}
  </div>
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    padding: 0.8rem 1.25rem;
    animation: rise 450ms cubic-bezier(0.2, 0.9, 0.3, 1.15);
    gap: 0.5rem 2rem;
  }

  .outcome {
    min-width: 0;
    flex: 1 1 17rem;
  }

  h2 {
    margin-bottom: 0.15rem;
    color: var(--accent);
    font-size: clamp(1.3rem, 2vw, 1.7rem);
    outline: none;
    overflow-wrap: anywhere;
  }

  .lost h2 {
    color: var(--danger);
  }

  p {
    line-height: 1.35;
  }

  p :global(svg) {
    color: var(--brass-ink);
    vertical-align: -0.15em;
  }

  .why {
    flex: 1 1 19rem;
  }

  dl {
    display: flex;
    flex: 1 1 auto;
    justify-content: space-between;
    margin: 0;
    gap: 1rem;
  }

  dd {
    margin: 0;
    font-size: 1.2rem;
    font-variant-numeric: tabular-nums;
    font-weight: 700;
    line-height: 1.1;
  }

  .actions {
    display: flex;
    flex: 1 1 auto;
    gap: 0.5rem;
  }

  .button {
    flex: 1 1 auto;
    padding-inline: 0.75rem;
    white-space: nowrap;
  }

  @media (width < 48rem) {
    section {
      padding: 0.7rem 0.9rem;
      font-size: 0.9rem;
    }
  }

  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 1.5rem;
    }
  }
</style>
