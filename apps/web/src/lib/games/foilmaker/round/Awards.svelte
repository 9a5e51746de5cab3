<script lang="ts">
  import { count } from '$lib/play/words';
  import type { Game } from '../room.svelte';
  import { nameList, ranked } from '../words';

  const { game }: { game: Game } = $props();
  const players = $derived(ranked(game));

  const AWARDS = [
    { title: 'Best liar', tally: 'fooled', noun: 'victim' },
    { title: 'Sharpest eye', tally: 'found', noun: 'truth' },
  ] as const;

  const awards = $derived(
    AWARDS.flatMap(({ title, tally, noun }) => {
      const most = Math.max(0, ...players.map((player) => player[tally]));
      const seats = players.filter((player) => player[tally] === most).map(({ seat }) => seat);
      return most > 0 ? { title, winners: nameList(game, seats), feat: count(most, noun) } : [];
    }),
  );
</script>

<dl>
  {#if game.bestLie}
    <div>
      <dt>Lie of the game</dt>
      <dd>
        <strong><bdi>{game.bestLie.text}</bdi></strong> by {nameList(game, game.bestLie.authors)}
        <small dir="auto">{game.bestLie.clue}</small>
      </dd>
    </div>
  {/if}
  {#each awards as { title, winners, feat } (title)}
    <div>
      <dt>{title}</dt>
      <dd><strong>{winners}</strong> <small>{feat}</small></dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    gap: 0.4em;
    margin: 0;
  }

  div {
    flex: 1 1 9em;
    padding: 0.6em 0.8em;
    border-radius: 0.6em;
    overflow: hidden;
    background: var(--well);
  }

  div:first-child {
    flex-basis: 17em;
  }

  dt {
    color: #ffd977;
    font-size: 0.75em;
    font-weight: 700;
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }

  dd {
    margin: 0;
    line-height: 1.3;
  }

  strong {
    font: 600 1.15em var(--font-display);
  }

  small {
    display: block;
    color: var(--on-felt-soft);
  }
</style>
