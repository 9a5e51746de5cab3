<script lang="ts">
  import { tileName, type Tile } from 'mahjong-tiles';
  import type { ThemeName } from 'mahjong-tiles/svg';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import type { TransitionConfig } from 'svelte/transition';
  import { motionMs } from '$lib/play/motion';
  import { tilePicture } from './pictures';

  interface Props extends HTMLButtonAttributes {
    tile: Tile;
    theme: ThemeName;
    /** Its row, column and layer, in words. */
    where: string;
    isFree: boolean;
    isSelected: boolean;
    isHinted: boolean;
    /** From 0 to 1. */
    shade: number;
    onpick: () => void;
  }

  const { tile, theme, where, isFree, isSelected, isHinted, shade, onpick, ...rest }: Props =
    $props();

  function onclick({ currentTarget }: { currentTarget: HTMLElement }): void {
    if (isFree) return onpick();
    currentTarget.animate({ translate: ['0', '-5%', '5%', '-3%', '0'] }, motionMs(240));
  }

  function lift(_: Element): TransitionConfig {
    return {
      duration: motionMs(220),
      css: (left, gone) => `opacity: ${left}; scale: ${1 + gone / 4}; z-index: 5000`,
    };
  }
</script>

<button
  {...rest}
  class={{ free: isFree, hinted: isHinted }}
  title={tileName(tile)}
  aria-label="{tileName(tile)}{isHinted ? ', hinted' : ''}, {where}"
  aria-pressed={isSelected}
  aria-disabled={!isFree}
  {onclick}
  out:lift
>
  <img src={tilePicture(tile, theme)} alt="" draggable="false" />
  <span class="face" style:--shade={shade}></span>
</button>

<style>
  button {
    position: absolute;
    width: calc(66 * var(--unit));
    height: calc(86 * var(--unit));
    padding: 0;
    border: 0;
    background: none;
    cursor: default;
    outline: none;
    pointer-events: none;
    scroll-margin: 2rem;
    transition: translate var(--quick);
  }

  /* The face and the two sides take clicks; the empty corners of the box do not. */
  button::after {
    position: absolute;
    clip-path: polygon(0 0, 91% 0, 100% 7%, 100% 100%, 9% 100%, 0 93%);
    content: '';
    inset: 0;
    pointer-events: auto;
  }

  button:global([inert])::after {
    pointer-events: none;
  }

  .free {
    cursor: pointer;
  }

  img {
    display: block;
    width: 100%;
    height: 100%;
  }

  .face {
    position: absolute;
    top: 0;
    left: 0;
    width: calc(60 * var(--unit));
    height: calc(80 * var(--unit));
    border-radius: calc(6 * var(--unit));
    background: rgb(46 36 14 / var(--shade));
    outline-offset: calc(-3 * var(--unit));
    transition: background var(--quick);
  }

  @media (hover: hover) {
    .free:hover .face {
      background: #ffd97733;
    }
  }

  .hinted .face {
    animation: beckon 0.7s 3;
    background: #ff5c9d38;
    box-shadow: 0 0 calc(8 * var(--unit)) calc(3 * var(--unit)) #ff5c9d;
    outline: max(3px, 4 * var(--unit)) dashed #c2185b;
  }

  button[aria-pressed='true'] {
    translate: calc(-2 * var(--unit)) calc(-3 * var(--unit));
  }

  button.free[aria-pressed='true'] .face {
    background: #ffc42e55;
    outline: max(2px, 3.5 * var(--unit)) solid #e08a00;
  }

  button:focus-visible .face::after {
    position: absolute;
    border: max(3px, 3.5 * var(--unit)) solid #1c62c9;
    border-radius: inherit;
    box-shadow: 0 0 0 max(2px, 2 * var(--unit)) var(--focus);
    content: '';
    inset: calc(2 * var(--unit));
  }

  @keyframes beckon {
    50% {
      background: #ff5c9d80;
    }
  }
</style>
