<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { formatDuration } from '$lib/play/duration';
  import Confirm, { type Question } from '$lib/ui/Confirm.svelte';
  import { builtInPicture, readRecipe } from './recipe';
  import type { Room } from './room.svelte';
  import type { ShelfItem } from './shelf';

  const { room }: { room: Room } = $props();
  let question = $state.raw<Question>();

  function thumbnailOf({ id, thumbnail }: ShelfItem): string | undefined {
    const recipe = readRecipe(new URLSearchParams(id));
    return thumbnail ?? (recipe?.ok ? builtInPicture(recipe.value.picture)?.thumbnail : undefined);
  }

  function askToDiscard(item: ShelfItem): void {
    const lost = item.thumbnail ? 'Its progress and the copy of your photo' : 'Its progress';
    question = {
      action: 'Discard',
      consequence: `This puzzle is ${item.percent}% done. ${lost} will be deleted.`,
      run: () => room.discard(item),
    };
  }
</script>

<section class="stack" aria-labelledby="puzzle-shelf">
  <h2 id="puzzle-shelf">On your shelf</h2>
  <ul>
    {#each room.shelf as item (item.id)}
      <li>
        <button class="resume" onclick={() => room.go(item.id)}>
          <img src={thumbnailOf(item)} alt="" />
          <span class="about">
            <span class="visually-hidden">Continue</span>
            <strong>{item.title}</strong>
            <span class="hint">{item.kind} · {item.percent}% · {formatDuration(item.ms)}</span>
            <span class="bar" style:--done="{item.percent}%"></span>
          </span>
        </button>
        <button
          class="button quiet square"
          aria-label="Discard {item.title}"
          onclick={() => askToDiscard(item)}
        >
          <Trash size={18} />
        </button>
      </li>
    {/each}
  </ul>
</section>

<Confirm bind:question />

<style>
  ul {
    display: grid;
    padding: 0;
    margin: 0;
    gap: 0.75rem clamp(0.75rem, 2vw, 1.25rem);
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 20rem), 1fr));
    list-style: none;
  }

  li {
    display: flex;
    align-items: center;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--ink);
    box-shadow: var(--shadow-small);
  }

  .resume {
    display: flex;
    min-width: 0;
    flex: 1;
    align-items: center;
    padding: 0.5rem 0 0.5rem 0.5rem;
    border: 0;
    border-radius: inherit;
    background: none;
    gap: 0.75rem;
    text-align: start;
  }

  img {
    width: 5rem;
    height: 4rem;
    flex: none;
    border-radius: var(--radius-small);
    object-fit: cover;
  }

  .about {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
  }

  strong {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .bar {
    height: 0.3rem;
    margin-top: 0.3rem;
    border-radius: 1rem;
    background: linear-gradient(90deg, var(--accent) var(--done), var(--line) 0);
  }
</style>
