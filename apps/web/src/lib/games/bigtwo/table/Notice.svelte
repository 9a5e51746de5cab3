<script lang="ts">
  import type { Snippet } from 'svelte';
  import Avatar from '$lib/art/Avatar.svelte';
  import type { Player } from './table.svelte';

  interface Props {
    player: Player;
    title: string;
    detail: string;
    /** Buttons. */
    children: Snippet;
  }

  const { player, title, detail, children }: Props = $props();

  /** The cards are out of play, so the keyboard moves on; but not out of a half-written chat line. */
  function offerFirstButton(notice: HTMLElement): void {
    if (document.activeElement?.closest('input, dialog')) return;
    notice.querySelector<HTMLElement>('button:enabled')?.focus({ preventScroll: true });
  }
</script>

<section class="panel" aria-label={title} {@attach offerFirstButton}>
  <div class="words">
    <Avatar index={player.avatar} bot={player.isBot} />
    <div>
      <h2>{title}</h2>
      <p class="hint">{detail}</p>
    </div>
  </div>
  <div class="row">{@render children()}</div>
</section>

<style>
  .panel {
    --avatar-size: 3.4em;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.7em 2em;
    padding: 0.9em 1.2em;
    font-size: max(0.9rem, 1em);
    box-shadow: var(--shadow-large);
    animation: rise 360ms cubic-bezier(0.2, 0.8, 0.3, 1);
  }

  .words {
    display: flex;
    align-items: center;
    gap: 0.8em;
  }

  h2 {
    font-size: 1.45em;
    overflow-wrap: anywhere;
  }

  .row {
    justify-content: center;
  }

  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 1.5em;
    }
  }
</style>
