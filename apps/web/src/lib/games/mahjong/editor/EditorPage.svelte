<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Link from '@lucide/svelte/icons/link';
  import Play from '@lucide/svelte/icons/play';
  import Redo from '@lucide/svelte/icons/redo-2';
  import RectangleHorizontal from '@lucide/svelte/icons/rectangle-horizontal';
  import RectangleVertical from '@lucide/svelte/icons/rectangle-vertical';
  import Save from '@lucide/svelte/icons/save';
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { Layout } from 'mahjong-tiles/layouts';
  import { boardSvg } from 'mahjong-tiles/svg';
  import { describeRefusal, layoutName } from 'mahjong-tiles/words';
  import { onDestroy } from 'svelte';
  import { goto } from '$app/navigation';
  import Marked from '$lib/language/Marked.svelte';
  import { m } from '$lib/language/messages';
  import { currentQuery, setQuery, shareLink } from '$lib/play/links';
  import { undoKeys } from '$lib/play/undo-keys';
  import GameShell from '$lib/site/GameShell.svelte';
  import { notify } from '$lib/ui/notices.svelte';
  import ToolButton from '$lib/ui/ToolButton.svelte';
  import { layoutKey } from '../deal';
  import { editorLink, layoutFromQuery, playLink } from '../link';
  import { downloadLayout, FORMATS } from '../layout-files';
  import { svgAddress } from '../pictures';
  import { tileTheme } from '../preferences';
  import { Shelf } from '../shelf.svelte';
  import { mahjongWords } from '../words';
  import { draftOf, emptyDraft } from './draft';
  import { Editor } from './editor.svelte';
  import EditorGrid from './EditorGrid.svelte';
  import EditorTools from './EditorTools.svelte';

  const LONGEST_NAME = 60;

  const editor = new Editor();
  const shelf = new Shelf();
  /** The version on the shelf that saving replaces, as long as the name is the same. */
  let saved: Layout | undefined;

  const query = currentQuery();
  if (query.has('board')) {
    const linked = layoutFromQuery(query);
    if (linked) editor.replace(draftOf((saved = linked)));
    else notify(m.mahjong_link_layout_unknown(), { tone: 'problem' });
    setQuery();
  }
  void editor.check();

  const { layout, refusal } = $derived(editor);
  const count = $derived(layout.slots.length);
  const canPlay = $derived(refusal === null);
  const preview = $derived(boardSvg(layout, { theme: tileTheme.value, label: '' }));
  const verdict = $derived.by(() => {
    if (count === 0) return m.mahjong_editor_begin();
    if (refusal) return describeRefusal(refusal, mahjongWords.current);
    return canPlay ? m.mahjong_editor_playable({ count }) : m.mahjong_editor_checking({ count });
  });
  const menu = $derived([
    {
      label: m.mahjong_editor_new_wide(),
      icon: RectangleHorizontal,
      run: () => startAfresh('wide'),
    },
    {
      label: m.mahjong_editor_new_upright(),
      icon: RectangleVertical,
      run: () => startAfresh('upright'),
    },
    ...FORMATS.map((format) => ({
      label: m.mahjong_save_for({ program: format.program }),
      icon: Download,
      disabled: count === 0,
      run: () => downloadLayout(layout, format),
    })),
  ]);

  function startAfresh(shape: 'wide' | 'upright'): void {
    saved = undefined;
    editor.replace(emptyDraft(shape));
  }

  async function save(): Promise<void> {
    const [before, now] = [saved, (saved = layout)];
    await shelf.add([now]);
    if (before?.name === now.name && layoutKey(before) !== layoutKey(now))
      await shelf.remove([before]);
    notify(m.mahjong_layout_kept({ name: layoutName(now, mahjongWords.current) }));
  }

  function share(): void {
    void shareLink(new URL(canPlay ? playLink(layout) : editorLink(layout), location.href).href);
  }

  function play(): void {
    void goto(playLink(layout));
  }

  onDestroy(() => {
    editor.dispose();
    shelf.dispose();
  });
</script>

<svelte:window
  onkeydown={undoKeys(
    () => editor.undo(),
    () => editor.redo(),
  )}
/>

<GameShell game="mahjong" title={m.mahjong_editor()} {menu}>
  {#snippet rules()}
    <p>{m.mahjong_editor_help()}</p>
    <p><Marked text={m.mahjong_editor_keys()} /></p>
  {/snippet}

  {#snippet tools()}
    <ToolButton
      icon={Undo}
      label={m.solo_undo()}
      disabled={!editor.canUndo}
      onclick={() => editor.undo()}
    />
    <ToolButton
      icon={Redo}
      label={m.solo_redo()}
      disabled={!editor.canRedo}
      onclick={() => editor.redo()}
    />
    <ToolButton icon={Save} label={m.mahjong_editor_save()} disabled={count === 0} onclick={save} />
    <ToolButton
      icon={Link}
      label={m.mahjong_gallery_share()}
      disabled={count === 0}
      onclick={share}
    />
    <ToolButton icon={Play} label={m.mahjong_editor_play()} disabled={!canPlay} onclick={play} />
  {/snippet}

  <div class="editor felt">
    <div class="panel stack">
      <EditorTools {editor} />
      <p class={['verdict', { problem: refusal && count > 0 }]} role="status">{verdict}</p>
    </div>
    <EditorGrid {editor} />
    <div class="details panel stack">
      <label class="field">
        {m.mahjong_editor_name()}
        <input
          value={editor.draft.name}
          maxlength={LONGEST_NAME}
          autocomplete="off"
          oninput={(event) => editor.rename(event.currentTarget.value)}
        />
      </label>
      <div class="preview felt">
        {#if preview.ok}<img
            src={svgAddress(preview.value)}
            alt={m.mahjong_editor_preview()}
          />{/if}
      </div>
    </div>
  </div>
</GameShell>

<style>
  .editor {
    display: grid;
    height: max-content;
    min-height: 100%;
    padding: 0.4rem;
    grid-template: auto auto auto / minmax(0, 1fr);
  }

  .panel {
    gap: 0.5rem;
    padding: 0.6rem 0.75rem;
  }

  /* Its height stays, so that the table does not move under the pointer. */
  .verdict {
    height: 2.6rem;
    margin: 0;
    font-size: 0.9rem;
    line-height: 1.3rem;
    overflow-y: auto;
  }

  .preview {
    position: relative;
    aspect-ratio: 4 / 3;
    border-radius: var(--radius-small);
  }

  img {
    position: absolute;
    width: 92%;
    height: 92%;
    inset: 4%;
    object-fit: contain;
  }

  @media (width >= 50rem) {
    .editor {
      height: 100%;
      padding: 0.75rem;
      gap: 0.75rem;
      grid-template: auto 1fr / 21rem minmax(0, 1fr);
    }

    .editor > :global(.scroller) {
      grid-area: 1 / 2 / 3;
    }

    .verdict {
      height: 3.9rem;
    }

    .details {
      align-self: start;
    }
  }
</style>
