<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import FilePlus from '@lucide/svelte/icons/file-plus';
  import type { DeckCard } from 'foilmaker-protocol/rooms';
  import { count } from '$lib/play/words';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { notify } from '$lib/ui/notices.svelte';
  import type { Room } from '../room.svelte';
  import CardTable from './CardTable.svelte';
  import DeckUpload from './DeckUpload.svelte';

  const { room }: { room: Room } = $props();
  const { connection } = $derived(room);
  const { deck } = $derived(room.info);
  const shared = $derived(connection.state.server?.decks ?? []);
  const decks = $derived(
    !deck || shared.some(({ id }) => id === deck.id) ? shared : [deck, ...shared],
  );
  let uploading = $state(false);
  let previewed = $state.raw<readonly DeckCard[]>();

  async function preview(): Promise<void> {
    const reply = await connection.client.previewDeck();
    if (reply.ok) previewed = reply.value;
    else notify(reply.error.message, { tone: 'problem' });
  }
</script>

<label class="field">
  Deck
  <select
    bind:value={() => deck?.id ?? '', (id) => connection.attempt(connection.client.setDeck(id))}
  >
    {#each decks as { id, name, size } (id)}
      <option value={id}>{name} ({count(size, 'card')})</option>
    {/each}
  </select>
</label>
<div class="row">
  <button class="button" onclick={() => (uploading = true)}>
    <FilePlus size={18} />Your own deck
  </button>
  {#if room.isPresiding}
    <button class="button" onclick={preview}><Eye size={18} />Preview</button>
  {/if}
</div>

{#if uploading}<DeckUpload {room} bind:open={uploading} />{/if}
{#if previewed}
  <Dialog open wide title={deck?.name ?? 'Deck'} onclose={() => (previewed = undefined)}>
    <p class="hint">Only you can see these {count(previewed.length, 'card')}.</p>
    <CardTable cards={previewed} />
  </Dialog>
{/if}
