<script lang="ts">
  import type { Game, Room } from '../room.svelte';
  import LieForm from './LieForm.svelte';
  import Prompt from './Prompt.svelte';

  const { room, game }: { room: Room; game: Game } = $props();
  const { you } = $derived(game);
  const isReviewing = $derived(game.phase === 'reviewing');
  const waiting = $derived(
    isReviewing ? 'The host is checking the lies…' : 'Waiting for the others…',
  );
</script>

{#if you && !you.playing}
  <Prompt title="You join at the next round" detail="Watch how this one goes." />
{:else if you?.struck}
  <Prompt title="The host struck your lie" detail="You can still look for the truth." />
{:else if you?.lie}
  <Prompt title="Your {room.isClassic ? 'suggestion' : 'lie'} is in" detail={waiting} />
  <p class="own" dir="auto" data-testid="own-lie">{you.lie}</p>
{:else if isReviewing}
  <Prompt title={room.isPresiding ? 'Check the lies' : waiting} />
{:else if you}
  <LieForm {room} {game} />
{:else}
  <Prompt title="Make up a word that means this" />
{/if}

<style>
  .own {
    justify-self: center;
    padding: 0.4em 1.1em;
    border-radius: 0.5em;
    overflow: hidden;
    background: var(--brass);
    color: var(--on-brass);
    font: 650 1.4em var(--font-display);
    box-shadow: var(--shadow);
    rotate: -2deg;
  }
</style>
