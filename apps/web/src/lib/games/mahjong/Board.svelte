<script lang="ts">
  import type { GameView, Pair } from 'mahjong-tiles/solitaire';
  import { placeTiles, type ThemeName } from 'mahjong-tiles/svg';
  import { tick, untrack } from 'svelte';
  import { fade } from 'svelte/transition';
  import { motionMs } from '$lib/play/motion';
  import BoardTile from './BoardTile.svelte';
  import { moveCursor, readingOrder, restingPlace } from './cursor';

  interface Props {
    /** Its slots must stay the same for as long as the board is shown. */
    view: GameView;
    /** Pixels for one unit of `TILE_GEOMETRY`. */
    scale: number;
    theme: ThemeName;
    dimsBlocked: boolean;
    selected: number | undefined;
    hinted: Pair | undefined;
    onpick: (slot: number) => void;
  }

  const { view, scale, theme, dimsBlocked, selected, hinted, onpick }: Props = $props();

  const BLOCKED_SHADE = 0.38;
  const LOWEST_LAYER_SHADE = 0.1;

  const slots = untrack(() => view.slots);
  const { width, height, places } = placeTiles(slots);
  const [left, top] = [0, 1].map((axis) => Math.min(...slots.map((slot) => slot[axis]!)));
  const highest = Math.max(1, ...slots.map(([, , z]) => z));
  const spots = readingOrder(slots).map((slot) => {
    const [x, y, z] = slots[slot]!;
    const painted = places.findIndex(({ index }) => index === slot);
    const layerStart = places.findIndex(({ index }) => slots[index]![2] === z);
    const place = places[painted]!;
    const position = `left: ${(100 * place.x) / width}%; top: ${(100 * place.y) / height}%`;
    return {
      slot,
      where: `row ${(y - top!) / 2 + 1}, column ${(x - left!) / 2 + 1}, layer ${z + 1}`,
      style: `${position}; z-index: ${2 * painted + 1}`,
      // A shadow lies under its whole layer, and on all lower ones.
      shadowStyle: `${position}; z-index: ${2 * layerStart}`,
      shade: LOWEST_LAYER_SHADE * (1 - z / highest),
      lid: slots.findIndex(([u, v, w]) => u === x && v === y && w === z + 1),
    };
  });

  let board: HTMLElement | undefined = $state();
  let visited: number | undefined = $state();
  const cursor = $derived(restingPlace(view, visited));

  function tileAt(slot: number | undefined): HTMLElement | null | undefined {
    return board?.querySelector<HTMLElement>(`[data-slot="${slot}"]`);
  }

  export function focus(): void {
    tileAt(cursor)?.focus({ preventScroll: true });
  }

  function onkeydown(event: KeyboardEvent): void {
    if (cursor === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === 'Escape' && selected !== undefined) return onpick(selected);
    const next = moveCursor(view, cursor, event.key);
    if (next === undefined) return;
    event.preventDefault();
    tileAt(next)?.focus();
  }

  // The focused tile may be about to leave the board.
  $effect.pre(() => {
    void view;
    if (!untrack(() => board)?.contains(document.activeElement)) return;
    void tick().then(() => {
      const focused = document.activeElement;
      if (focused === document.body || board?.contains(focused)) focus();
    });
  });

  $effect(() => {
    if (hinted) tileAt(hinted[0])?.focus();
  });

  // On a zoomed board, the second tile of a hint may be out of sight.
  $effect(() => {
    if (selected === undefined || !hinted?.includes(selected)) return;
    const partner = hinted.find((slot) => slot !== selected);
    tileAt(partner)?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  });

  // Fades in a new deal, and each shuffle of it.
  const shuffles = $derived(view.shuffles);
  $effect(() => {
    void shuffles;
    board?.animate({ opacity: [0, 1] }, { duration: motionMs(360), easing: 'ease-out' });
  });
</script>

<div
  class="board"
  role="application"
  aria-label="Board. Arrow keys move among the free tiles, and Enter picks one."
  style:--unit="{scale}px"
  style:width="{width * scale}px"
  style:height="{height * scale}px"
  bind:this={board}
>
  {#each spots as { slot, where, style, shadowStyle, shade, lid } (slot)}
    {#if view.tiles[slot]}
      <i style={shadowStyle} out:fade={{ duration: motionMs(120) }}></i>
      <BoardTile
        tile={view.tiles[slot]}
        {theme}
        {where}
        {style}
        {onkeydown}
        isFree={view.free[slot]!}
        isSelected={selected === slot}
        isHinted={hinted?.includes(slot) ?? false}
        shade={dimsBlocked ? Number(!view.free[slot]) * BLOCKED_SHADE : shade}
        data-slot={slot}
        tabindex={cursor === slot ? 0 : -1}
        aria-hidden={view.tiles[lid] ? true : undefined}
        onfocus={() => (visited = slot)}
        onpick={() => onpick((visited = slot))}
      />
    {/if}
  {/each}
</div>

<style>
  .board {
    position: relative;
    flex: none;
    margin: auto;
    isolation: isolate;
    -webkit-touch-callout: none;
    -webkit-user-select: none;
    user-select: none;
  }

  i {
    position: absolute;
    width: calc(56 * var(--unit));
    height: calc(76 * var(--unit));
    margin: calc(7 * var(--unit));
    border-radius: calc(6 * var(--unit));
    box-shadow:
      calc(-3 * var(--unit)) calc(-3 * var(--unit)) calc(7 * var(--unit)) calc(5 * var(--unit))
        #0a140e8c,
      calc(7 * var(--unit)) calc(7 * var(--unit)) calc(9 * var(--unit)) calc(2 * var(--unit))
        #0a140e80;
    pointer-events: none;
  }
</style>
