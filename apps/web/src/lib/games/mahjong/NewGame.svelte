<script lang="ts">
  import { LAYOUTS, type Layout } from 'mahjong-tiles/layouts';
  import { DIFFICULTIES } from 'mahjong-tiles/solitaire';
  import type { ThemeName } from 'mahjong-tiles/svg';
  import { goto } from '$app/navigation';
  import { m } from '$lib/language/messages';
  import { fileDrop } from '$lib/play/files';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { announce, notify } from '$lib/ui/notices.svelte';
  import { drawGameNumber, firstDeal, hasOddCount, layoutKey } from './deal';
  import { dealKindOf, withDealKind, type DealKind } from './deal';
  import { editorLink } from './link';
  import type { MahjongSession } from './descriptor';
  import { dealKindName } from './labels';
  import LayoutGallery from './LayoutGallery.svelte';
  import type { Shelf } from './shelf.svelte';

  const { session, shelf, theme }: { session: MahjongSession; shelf: Shelf; theme: ThemeName } =
    $props();
  const id = $props.id();

  const KINDS: readonly DealKind[] = ['winnable', ...DIFFICULTIES, 'random'];

  let open = $state(false);
  let chosen = $state.raw(LAYOUTS[0]!);
  let number = $state('');
  let kind: DealKind = $state('winnable');
  let problem = $state<string>();

  export function show(): void {
    const deal = session.game?.deal ?? firstDeal();
    const key = layoutKey(deal.layout);
    choose(
      [...LAYOUTS, ...shelf.layouts].find((layout) => layoutKey(layout) === key) ?? deal.layout,
    );
    number = '';
    kind = dealKindOf(deal);
    open = true;
  }

  function mend(layout: Layout): Promise<void> {
    return goto(editorLink(layout));
  }

  async function importFile(file: File): Promise<void> {
    if (!open) show();
    const imported = await shelf.import(file);
    if (typeof imported === 'string') problem = imported;
    if (typeof imported !== 'object') return;
    const count = imported.length;
    const odd = imported.filter(hasOddCount);
    choose(imported.find((layout) => !hasOddCount(layout)) ?? imported[0]!);
    if (count === 1 && odd.length === 1) return mend(chosen);
    if (odd.length > 0) notify(m.mahjong_imported_odd({ count, odd: odd.length }));
    else if (count > 1) announce(m.mahjong_imported({ count }));
    else announce(m.mahjong_imported_one({ name: chosen.name }));
  }

  function choose(layout: Layout): void {
    chosen = layout;
    problem = undefined;
  }

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (hasOddCount(chosen)) return mend(chosen);
    // Chinese keyboards type full-width digits.
    const typed = number.normalize('NFKC').replace(/[\s,#]/g, '');
    if (!/^\d*$/.test(typed)) {
      problem = m.mahjong_number_not_digits();
      return;
    }
    const seed = typed.replace(/^0+(?=\d)/, '') || drawGameNumber();
    problem = await session.start(withDealKind({ layout: chosen, seed }, kind));
    if (!problem) open = false;
  }
</script>

<svelte:body {@attach fileDrop(importFile)} />

<Dialog bind:open title={m.mahjong_new_game()} wide>
  <LayoutGallery
    bind:chosen={() => chosen, choose}
    {shelf}
    {theme}
    form="{id}-form"
    onfile={importFile}
  />

  {#snippet actions()}
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    <form id="{id}-form" {onsubmit}>
      <select
        class="input"
        aria-label={m.mahjong_deal_kind()}
        aria-describedby={id}
        bind:value={kind}
      >
        {#each KINDS as value (value)}<option {value}>{dealKindName(value)}</option>{/each}
      </select>
      <input
        class="input"
        aria-label={m.mahjong_number()}
        placeholder={m.mahjong_number()}
        inputmode="numeric"
        autocomplete="off"
        maxlength="20"
        bind:value={number}
      />
      <button class="button primary">
        {hasOddCount(chosen) ? m.mahjong_mend_layout() : m.mahjong_deal()}
      </button>
      <p class="hint" {id}>{m.mahjong_deal_kind_hint({ kind })}</p>
    </form>
  {/snippet}
</Dialog>

<style>
  .problem {
    width: 100%;
  }

  form {
    display: grid;
    width: 100%;
    align-items: center;
    gap: 0.4rem 0.5rem;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr) auto;
  }

  .input {
    width: 100%;
  }

  .hint {
    grid-column: 1 / -1;
  }

  @media (width < 26rem) {
    form {
      grid-template-columns: minmax(0, 1fr) auto;
    }

    select {
      grid-column: 1 / -1;
    }
  }
</style>
