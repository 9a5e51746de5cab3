<script lang="ts">
  import type { CellFace } from 'minesweeper-core';
  import { untrack } from 'svelte';
  import { describeFace, percent } from '../words';
  import Glyph, { type GlyphName } from './Glyph.svelte';
  import { LIGHT_NAMES, type Light } from './lights';

  interface Props {
    x: number;
    y: number;
    face: CellFace;
    isCursor: boolean;
    isPressed: boolean;
    light: Light | undefined;
    /** The chance of a mine, while the odds are shown. */
    chance: number | undefined;
    /** Whether its odds come from the mine total alone, since it touches no number. */
    isLoose: boolean;
    /** How long after a move this cell's change appears. Read only when its face changes. */
    delayMs: () => number;
  }

  const { x, y, face, isCursor, isPressed, light, chance, isLoose, delayMs }: Props = $props();

  const isOpen = $derived(typeof face === 'number');
  const odds = $derived(isOpen || chance === undefined ? undefined : percent(chance));
  const delay = $derived(face === 'hidden' ? undefined : `${untrack(delayMs)}ms`);
  const glyph = $derived.by((): GlyphName | undefined => {
    if (face === 'exploded') return 'mine';
    if (face === 'wrong-flag') return 'wrong-flag';
    if (light === 'safe') return 'tick';
    if (light === 'mine') return 'cross';
    if (light === 'guess') return 'star';
    if (face === 'flag') return 'flag';
    if (face === 'mine' || light === 'given' || odds === 100) return 'mine';
    return odds === 0 ? 'tick' : undefined;
  });
  const label = $derived(
    [
      `Row ${y + 1}, column ${x + 1}: ${describeFace(face)}`,
      light && LIGHT_NAMES[light],
      odds !== undefined && `${odds}% chance of a mine`,
    ]
      .filter(Boolean)
      .join(', '),
  );
</script>

<div role="gridcell" aria-colindex={x + 1} style:grid-column={x + 1} data-x={x} data-y={y}>
  <button
    class={{ open: isOpen, pressed: isPressed, loose: isLoose }}
    data-face={face}
    data-light={light}
    data-odds={odds}
    style:--odds={odds}
    style:--delay={delay}
    aria-label={label}
    tabindex={isCursor ? 0 : -1}
  >
    {#if glyph}<Glyph name={glyph} />{:else}{isOpen
        ? face
        : (odds ?? (face === 'question' ? '?' : ''))}{/if}
  </button>
</div>

<style>
  div {
    padding: var(--seam);
  }

  button {
    display: block;
    width: 100%;
    height: 100%;
    padding: 0;
    border: 0;
    border-radius: 15%;
    background-color: var(--tile);
    box-shadow:
      inset 0 calc(var(--cell) * -0.07) #00000038,
      inset 0 1px #ffffff38;
    color: var(--on-tile);
    font-size: calc(var(--cell) * 0.6);
    font-weight: 800;
    line-height: 1;
    scroll-margin: calc(var(--cell) * 2);
  }

  @media (hover: hover) {
    :global(.playing) button:not(.open):hover {
      background-image: linear-gradient(#ffffff2e, #ffffff2e);
    }
  }

  button:focus-visible,
  [data-light],
  [data-face='exploded'] {
    position: relative;
  }

  button:focus-visible {
    z-index: 2;
    outline: 3px solid light-dark(#10264d, #ffd977);
    outline-offset: -1px;
  }

  .open,
  .pressed {
    border-radius: 9%;
    background-color: var(--ground);
    box-shadow: none;
  }

  .open {
    cursor: default;
    transition: background-color 110ms var(--delay);
  }

  [data-face='0'] {
    color: light-dark(#cfc5ad, #3a4742);
    font-weight: 500;
  }
  [data-face='1'] {
    color: light-dark(#2459b8, #86b4ff);
  }
  [data-face='2'] {
    color: light-dark(#1c7040, #74d697);
  }
  [data-face='3'] {
    color: light-dark(#c22a23, #ff8f84);
  }
  [data-face='4'] {
    color: light-dark(#5a2ca0, #c9a4ff);
  }
  [data-face='5'] {
    color: light-dark(#8a4510, #f5b565);
  }
  [data-face='6'] {
    color: light-dark(#0b6f78, #62d8df);
  }
  [data-face='7'] {
    color: light-dark(#1b2230, #f1ead9);
  }
  [data-face='8'] {
    color: light-dark(#5d625c, #aeb6ab);
  }

  [data-face='flag'] :global(svg) {
    animation: appear 160ms var(--delay) backwards;
  }

  [data-face='mine'] {
    background-color: light-dark(#e9c9b4, #a98572);
    transition: background-color 200ms var(--delay);
  }

  [data-face='mine'] :global(svg) {
    animation: appear 260ms var(--delay) backwards;
  }

  [data-odds] {
    background-color: color-mix(in oklch, var(--risky) calc(var(--odds) * 1%), var(--hopeful));
    font-size: calc(var(--cell) * 0.42);
    font-weight: 650;
  }

  .loose[data-odds]:not(:has(:global(svg))) {
    background-color: var(--tile);
    font-size: calc(var(--cell) * 0.36);
    font-weight: 450;
  }

  [data-odds='0'],
  [data-light='safe'] {
    background-color: #c8f7c5;
    color: #0b5527;
  }

  [data-light='mine'],
  [data-light='given'] {
    background-color: #f6b3a4;
    color: #6e150f;
  }

  [data-light='guess'] {
    background-color: #ffdf85;
    color: #5a3d00;
  }

  [data-light='safe'],
  [data-light='guess'] {
    z-index: 1;
    animation: beckon 700ms 2;
    box-shadow: 0 0 0 2px currentColor;
  }

  [data-light='support'] {
    outline: 2px dotted var(--ring);
    outline-offset: -3px;
  }

  [data-light='clue'],
  [data-light='A'],
  [data-light='B'] {
    z-index: 1;
    background-color: light-dark(#fff0bd, #3d3414);
    box-shadow: inset 0 0 0 max(2px, calc(var(--cell) * 0.07)) var(--ring);
  }

  [data-light='A']::after,
  [data-light='B']::after {
    position: absolute;
    top: -0.3em;
    left: -0.3em;
    width: 1.3em;
    border-radius: 50%;
    background: var(--ink);
    color: var(--surface);
    content: attr(data-light);
    font-size: max(10px, 0.5em);
    line-height: 1.3;
  }

  button[data-face='exploded'] {
    z-index: 1;
    animation: blast 700ms ease-out;
    background-color: #d6342a;
    color: #fff8ea;
    --glint: #d6342a;
  }

  @media (forced-colors: active) {
    button:not(.open) {
      border: 2px outset;
    }

    [data-light] {
      outline: 3px solid Highlight;
    }
  }

  @keyframes appear {
    from {
      opacity: 0;
      scale: 0.3;
    }
    70% {
      opacity: 1;
      scale: 1.15;
    }
  }

  @keyframes beckon {
    50% {
      scale: 1.14;
    }
  }

  @keyframes blast {
    from {
      box-shadow: 0 0 0 0 #ff9a3c;
    }
    to {
      box-shadow: 0 0 var(--cell) calc(var(--cell) * 3) #ff9a3c00;
    }
  }
</style>
