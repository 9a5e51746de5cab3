<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import type { Secrets } from 'foilmaker-protocol/game';
  import type { Room } from '../room.svelte';

  const { room, secrets }: { room: Room; secrets: Secrets } = $props();
</script>

<section class="panel stack" aria-label="Presider’s desk">
  <h2><EyeOff size={18} />Only you see this</h2>
  <details>
    <summary>The answer</summary>
    <p dir="auto">{secrets.answer}</p>
  </details>
  {#if room.game?.phase === 'reviewing'}
    <button class="button primary" onclick={() => room.advance()}>Show the lies now</button>
  {/if}
  {#if secrets.lies.length > 0}
    <ul aria-label="Lies">
      {#each secrets.lies as { seat, text, struck } (seat)}
        <li>
          <p>
            <bdi class={{ struck }}>{text}</bdi>
            <small><bdi>{room.faceAt(seat).name}</bdi></small>
          </p>
          <button
            class="button danger"
            aria-label="{struck ? 'Struck' : 'Strike'} {text}"
            disabled={struck}
            onclick={() => room.move({ type: 'strike', seat })}
          >
            {struck ? 'Struck' : 'Strike'}
          </button>
        </li>
      {/each}
    </ul>
  {:else}
    <p class="hint">Lies appear here as they are written, so that you can strike a rude one.</p>
  {/if}
</section>

<style>
  section {
    gap: 0.7rem;
    font-size: 1rem;
  }

  h2 {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    font-size: 1.15rem;
  }

  summary {
    padding-block: 0.3rem;
    cursor: pointer;
  }

  details p,
  li p > bdi {
    font: 600 1.1rem/1.2 var(--font-display);
  }

  ul {
    margin: 0;
    padding: 0;
  }

  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.6rem;
    padding-block: 0.35rem;
    border-top: 1px solid var(--line);
  }

  li button {
    flex: none;
  }

  small {
    display: block;
    color: var(--ink-soft);
  }

  .struck {
    text-decoration: line-through;
  }
</style>
