<script lang="ts">
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import { fileDrop } from '$lib/play/files';
  import { count } from '$lib/play/words';
  import Dialog from '$lib/ui/Dialog.svelte';
  import FileButton from '$lib/ui/FileButton.svelte';
  import type { Room } from '../room.svelte';
  import CardTable from './CardTable.svelte';
  import { DeckDraft } from './deck-draft.svelte';

  let { room, open = $bindable() }: { room: Room; open: boolean } = $props();
  const EXAMPLE = 'A group of owls : parliament\nThe dot over an i : tittle';
  const draft = new DeckDraft();
  let pasted = $state('');
  let busy = $state(false);

  function onfile(file: File): void {
    pasted = '';
    void draft.open(file);
  }

  async function use(): Promise<void> {
    if (!draft.deck) return;
    const { client } = room.connection;
    busy = true;
    const stored = await client.uploadDeck(draft.name, draft.deck.cards);
    const reply = stored.ok ? await client.setDeck(stored.value.id) : stored;
    busy = false;
    if (reply.ok) open = false;
    else draft.problem = reply.error.message;
  }
</script>

<Dialog bind:open wide title="Your own deck">
  <div class="source stack" {@attach fileDrop(onfile)}>
    <div class="row">
      <FileButton label="Choose a file" {onfile} />
      <p class="hint">Excel, CSV, TSV, JSON or WordleDeck. Up to 5,000 cards and 1 MB.</p>
    </div>
    <label class="field">
      Or paste cards, as two spreadsheet columns or as “clue : answer” lines
      <textarea
        rows="3"
        dir="auto"
        spellcheck="false"
        placeholder={EXAMPLE}
        bind:value={pasted}
        oninput={(event) => draft.open(event.currentTarget.value)}></textarea>
    </label>
  </div>
  {#if draft.problem}<p class="problem" role="alert">{draft.problem}</p>{/if}
  {#if draft.deck}
    <div class="row found">
      <h3 aria-live="polite">{count(draft.deck.cards.length, 'card')}</h3>
      <button class="button" onclick={() => draft.swap()}>
        <ArrowLeftRight size={18} />Swap columns
      </button>
    </div>
    {#if draft.deck.warnings.length > 0}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <ul aria-label="Warnings" tabindex="0">
        {#each draft.deck.warnings as { message }, index (index)}<li>{message}</li>{/each}
      </ul>
    {/if}
    <CardTable cards={draft.deck.cards} />
  {/if}
  {#snippet actions()}
    <button class="button" onclick={() => (open = false)}>Cancel</button>
    <button class="button primary" disabled={!draft.deck || busy} onclick={use}>
      Use this deck
    </button>
  {/snippet}
</Dialog>

<style>
  .source:global([data-dropping]) {
    border-radius: var(--radius-small);
    outline: 2px dashed var(--accent);
    outline-offset: 0.4rem;
  }

  textarea {
    resize: vertical;
  }

  .found {
    justify-content: space-between;
  }

  ul {
    max-height: 9rem;
    padding: 0.6rem 0.8rem 0.6rem 1.8rem;
    border: 1px solid var(--brass);
    border-radius: var(--radius-small);
    margin: 0;
    overflow-y: auto;
    background: color-mix(in srgb, var(--brass) 16%, var(--surface));
    font-size: 0.925rem;
  }
</style>
