<script lang="ts">
  import { takeFocus } from '$lib/play/focus';
  import type { Game, Room } from '../room.svelte';
  import TotalsTable from '../TotalsTable.svelte';
  import { ranked } from '../words';
  import AfterGame from './AfterGame.svelte';
  import ClueCard from './ClueCard.svelte';
  import Recap from './Recap.svelte';

  const { room, game }: { room: Room; game: Game } = $props();
  const { result } = $derived(game);
  const isOver = $derived(game.phase === 'over');
  const own = $derived(result?.players.find(({ seat }) => seat === game.you?.seat));
  // The protocol writes "right!." and runs its two sentences together.
  const message = $derived(
    own?.message
      .replace(/^You got it right!\./, 'You got it right! ')
      .replace(/\.(?=You fooled )/, '. '),
  );
</script>

<div class="result">
  {#if result}<ClueCard clue={result.clue} word={result.answer} compact />{/if}
  <div class="panel stack">
    <h2 tabindex="-1" {@attach takeFocus}>
      {own ? message || 'No points this round.' : 'Scores'}
    </h2>
    <TotalsTable caption="Scores" rows={ranked(game)} own={own?.name} />
    <div class="row">
      <p role="status">
        {isOver ? 'The game is over.' : `Round ${result?.round} of ${game.rounds} is done.`}
      </p>
      <button class="button primary" disabled={isOver} onclick={() => room.dismissResult()}>
        Next Round
      </button>
    </div>
  </div>
  {#if isOver}<AfterGame {room} {game} />{/if}
  {#if result}<Recap {game} {result} />{/if}
</div>

<style>
  .result {
    display: grid;
    max-width: 34em;
    gap: 1em;
    margin-block: auto;
    grid-template-columns: minmax(0, 1fr);
  }

  h2 {
    font-size: 1.3em;
  }

  .row {
    justify-content: space-between;
    font-weight: 600;
  }
</style>
