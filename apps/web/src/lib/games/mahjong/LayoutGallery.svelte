<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Pencil from '@lucide/svelte/icons/pencil';
  import { generateLayout, LAYOUTS, unwrap, type Layout } from 'mahjong-tiles/layouts';
  import type { ThemeName } from 'mahjong-tiles/svg';
  import { layoutName } from 'mahjong-tiles/words';
  import { m } from '$lib/language/messages';
  import Confirm, { type Question } from '$lib/ui/Confirm.svelte';
  import FileButton from '$lib/ui/FileButton.svelte';
  import { announce } from '$lib/ui/notices.svelte';
  import Segmented from '$lib/ui/Segmented.svelte';
  import { isBuiltIn, isPhoneUpright, layoutKey } from './deal';
  import { editorLink } from './link';
  import { downloadLayout, FORMATS } from './layout-files';
  import { filterLayouts, groupOf, type LayoutGroup } from './layout-filter';
  import LayoutCard from './LayoutCard.svelte';
  import type { Shelf } from './shelf.svelte';
  import { mahjongWords } from './words';

  interface Props {
    chosen: Layout;
    shelf: Shelf;
    theme: ThemeName;
    form: string;
    onfile: (file: File) => void;
  }

  let { chosen = $bindable(), shelf, theme, form, onfile }: Props = $props();

  let search = $state('');
  let question: Question | undefined = $state();
  /** A layout that came in a link or from the generator, and so is on no shelf. */
  let visitor = $state.raw<Layout>();
  // The gallery turns to whatever is chosen, until the player picks another group.
  let group: LayoutGroup = $derived(isBuiltIn(chosen) ? groupOf(chosen) : 'own');

  const words = $derived(mahjongWords.current);
  const isShelved = (layout: Layout): boolean => shelf.layouts.includes(layout);
  const isVisiting = $derived(!isBuiltIn(chosen) && !isShelved(chosen));
  const own = $derived([...(visitor && !isShelved(visitor) ? [visitor] : []), ...shelf.layouts]);
  const shown = $derived(filterLayouts(own, { group, search, words }));
  const removable = $derived(shown.filter(isShelved));
  const groups = $derived([
    { value: 'wide', label: m.mahjong_layouts_wide() },
    { value: 'upright', label: m.mahjong_layouts_upright() },
    { value: 'small', label: m.mahjong_layouts_small() },
    { value: 'own', label: m.mahjong_layouts_own() },
  ] as const);

  $effect.pre(() => {
    if (isVisiting) visitor = chosen;
  });

  function generate(): void {
    search = '';
    chosen = unwrap(generateLayout({ shape: isPhoneUpright() ? 'upright' : 'wide' }));
    announce(m.mahjong_generated());
  }

  async function keep(): Promise<void> {
    const [kept] = await shelf.add([chosen]);
    visitor = undefined;
    chosen = kept!;
    announce(m.mahjong_layout_kept({ name: layoutName(chosen, words) }));
  }

  function askToRemove(layouts: readonly Layout[], action: string): void {
    const name = layoutName(layouts[0]!, words);
    const count = layouts.length;
    question = {
      action,
      consequence: count === 1 ? m.mahjong_remove_one({ name }) : m.mahjong_remove_many({ count }),
      run() {
        const keys = layouts.map(layoutKey);
        if (keys.includes(layoutKey(chosen))) chosen = LAYOUTS[0]!;
        visitor = undefined;
        void shelf.remove(layouts);
      },
    };
  }
</script>

<div class="filters">
  <Segmented
    label={m.mahjong_layouts()}
    options={groups}
    bind:value={() => group, (value) => ((group = value), (search = ''))}
  />
  <div class="row">
    <input
      class="input"
      type="search"
      aria-label={m.mahjong_layouts_search()}
      placeholder={m.mahjong_layouts_search()}
      bind:value={search}
    />
    <button type="button" class="button" onclick={generate}>
      <Dices size={18} />{m.mahjong_generate()}
    </button>
  </div>
</div>

<div class="cards" role="radiogroup" aria-label={m.mahjong_choose_layout()}>
  {#each shown as layout (layout)}
    <LayoutCard
      {layout}
      {theme}
      {form}
      checked={layout === chosen}
      onchoose={() => (chosen = layout)}
    />
  {/each}
</div>
{#if shown.length === 0}
  <p class="hint">{search ? m.mahjong_layouts_not_found() : m.mahjong_layouts_none()}</p>
{/if}

<fieldset>
  <legend>{layoutName(chosen, words)}</legend>
  <div class="row">
    {#if isVisiting}
      <button type="button" class="button" onclick={keep}>{m.mahjong_keep_layout()}</button>
    {/if}
    <!-- eslint-disable-next-line svelte/no-navigation-without-resolve -- editorLink resolves it. -->
    <a class="button" href={editorLink(chosen)}><Pencil size={18} />{m.mahjong_edit_layout()}</a>
    {#each FORMATS as format (format.extension)}
      <button type="button" class="button" onclick={() => downloadLayout(chosen, format)}>
        {m.mahjong_save_for({ program: format.program })}
      </button>
    {/each}
    {#if isShelved(chosen)}
      {const label = $derived(m.mahjong_remove_layout())}
      <button type="button" class="button danger" onclick={() => askToRemove([chosen], label)}>
        {label}
      </button>
    {/if}
  </div>
</fieldset>

<div class="import row">
  <FileButton label={m.mahjong_import()} {onfile} />
  {#if removable.length > 1}
    {const label = $derived(m.mahjong_remove_shown({ count: removable.length }))}
    <button type="button" class="button danger" onclick={() => askToRemove(removable, label)}>
      {label}
    </button>
  {/if}
  <p class="hint">{m.mahjong_import_hint()}</p>
</div>

<Confirm bind:question />

<style>
  .filters {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 0.5rem 1rem;
  }

  .filters > :global(*) {
    flex: 1 1 18rem;
  }

  .filters .row {
    flex-wrap: nowrap;
  }

  .input {
    width: 0;
    flex: 1 1 0;
  }

  .cards {
    display: grid;
    margin-inline: -0.4rem;
    grid-template-columns: repeat(auto-fill, minmax(clamp(5.5rem, 22vw, 9rem), 1fr));
  }

  legend {
    font: 600 1.1rem var(--font-display);
    overflow-wrap: anywhere;
  }

  .import {
    padding: 0.75rem;
    border: 2px dashed var(--line);
    border-radius: var(--radius);
  }

  :global(body[data-dropping]) .import {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
</style>
