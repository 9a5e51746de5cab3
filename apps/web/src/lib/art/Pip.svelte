<svelte:options namespace="svg" />

<script lang="ts">
  import { SUIT_INKS, SUIT_PATHS, type Suit } from './suits';

  interface Props {
    suit: Suit;
    x: number;
    y: number;
    size: number;
    flipped?: boolean;
    fill?: string;
  }

  const { suit, x, y, size, flipped = false, fill = SUIT_INKS[suit] }: Props = $props();
</script>

<path
  d={SUIT_PATHS[suit]}
  {fill}
  stroke="none"
  transform="translate({x} {y}) scale({(flipped ? -size : size) / 20})"
/>
