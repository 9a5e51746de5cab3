<script lang="ts">
  import type { Inset } from 'puzzle-core/canvas';
  import { untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { undoKeys } from '$lib/play/undo-keys';
  import type { Preferences } from './preferences';
  import Preview from './Preview.svelte';
  import type { Sitting } from './sitting.svelte';
  import Solved from './Solved.svelte';
  import ZoomButtons from './ZoomButtons.svelte';

  const GHOST = 0.3;
  const NO_SIZE = { width: 0, height: 0 };
  const ZOOM_BUTTONS = 48;
  const ON_FELT = { frame: '#00000038', line: '#ffffff38', selection: '#ffd977' };
  const ON_PALE = { frame: '#5a46201f', line: '#5a462066', selection: '#1c62c9' };

  interface Props {
    sitting: Sitting;
    preferences: Preferences;
    onleave: () => void;
    onagain: () => void;
  }

  const props: Props = $props();
  const { preferences, onleave, onagain } = $derived(props);
  // Read once: the page has already moved on to the next puzzle when this one is taken down.
  const sitting = untrack(() => props.sitting);
  const isPale = $derived(preferences.paleTable.value && !sitting.isClassic);

  const portrait = new MediaQuery('orientation: portrait');

  let previewSize = $state.raw(NO_SIZE);

  /** Keeps the fitted pieces clear of the preview and the zoom buttons. */
  const inset: Inset = $derived.by(() => {
    const none = { top: 0, right: 0, bottom: 0, left: 0 };
    if (sitting.isClassic || sitting.isWon) return none;
    const { width, height } = preferences.preview.value ? previewSize : NO_SIZE;
    return portrait.current
      ? { ...none, top: height, bottom: ZOOM_BUTTONS }
      : { ...none, left: width, right: ZOOM_BUTTONS };
  });

  $effect(() => {
    sitting.puzzle?.configure({
      ghost: preferences.ghost.value ? GHOST : 0,
      edgesOnly: sitting.edgesOnly,
      tool: sitting.selecting ? 'select' : 'move',
      colors: isPale ? ON_PALE : ON_FELT,
      inset,
    });
  });

  const onkeydown = undoKeys(
    () => sitting.step(-1),
    () => sitting.step(1),
  );
</script>

<svelte:window {onkeydown} />

<div class={['surface', isPale ? 'pale' : 'felt', { classic: sitting.isClassic }]}>
  <div
    class="host"
    role="presentation"
    onpointerdown={() => sitting.wake()}
    onkeydown={(event) => event.defaultPrevented && sitting.wake()}
    {@attach (host) => untrack(() => sitting.mount(host))}
  ></div>

  {#if sitting.problem}
    <div class="panel stack middle">
      <p class="problem" role="alert">This puzzle cannot be laid out. {sitting.problem}</p>
      <button class="button primary" onclick={onleave}>Choose another picture</button>
    </div>
  {:else if !sitting.puzzle}
    <p class="middle waiting" role="status">Cutting the pieces…</p>
  {:else if sitting.isWon}
    <Solved {sitting} {onleave} {onagain} />
  {:else}
    {#if preferences.preview.value}
      <Preview
        subject={sitting.subject}
        cropTo={sitting.isClassic ? sitting.recipe : undefined}
        onresize={(size) => (previewSize = size)}
      />
    {/if}
    {#if sitting.isClassic}
      <p class="sideways">Turn your phone sideways for a larger board.</p>
    {:else}
      <ZoomButtons puzzle={sitting.puzzle} />
    {/if}
    {#if sitting.selecting || sitting.selection.length > 0}
      <p class="selection">
        {sitting.selection.length > 0
          ? `${sitting.selection.length.toLocaleString('en')} selected. Drag one to move them all.`
          : 'Tap pieces, or draw a box around them.'}
      </p>
    {/if}
  {/if}
</div>

<style>
  .surface {
    position: relative;
    display: grid;
    overflow: hidden;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  }

  .pale {
    background: radial-gradient(ellipse at 50% 40%, #e9e0cc 35%, #cfc2a5 120%);
    color: #1f2a25;
    --focus: #1c62c9;
  }

  .classic .host {
    padding: clamp(0.25rem, 2.5vw - 0.3rem, 3rem);
  }

  .middle {
    position: absolute;
    top: 50%;
    left: 50%;
    width: min(28rem, 100% - 2rem);
    text-align: center;
    translate: -50% -50%;
  }

  .waiting {
    animation: appear 0s 300ms backwards;
  }

  .selection {
    position: absolute;
    bottom: 0.5rem;
    left: 0.5rem;
    max-width: calc(100% - 10.5rem);
    padding: 0.35rem 0.8rem;
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--ink);
    font-size: 0.85rem;
    line-height: 1.2;
    box-shadow: var(--shadow);
    pointer-events: none;
  }

  .sideways {
    display: none;
    padding: 1rem;
    color: var(--on-felt-soft);
    font-size: 0.875rem;
    text-align: center;
  }

  @media (pointer: coarse) and (orientation: portrait) and (width < 30rem) {
    .sideways {
      display: block;
    }
  }

  @keyframes appear {
    from {
      visibility: hidden;
    }
  }
</style>
