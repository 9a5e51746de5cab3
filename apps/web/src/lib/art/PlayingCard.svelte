<script lang="ts" module>
  /** Pips of the upper half and the middle row, as [column, row]; the lower half mirrors them. */
  const CORNERS = [
    [-1, -3],
    [1, -3],
  ] as const;
  const SIDES = [
    [-1, 0],
    [1, 0],
  ] as const;
  const INNER = [
    [-1, -1],
    [1, -1],
  ] as const;
  const PIPS: Record<string, readonly (readonly [number, number])[]> = {
    2: [[0, -3]],
    3: [
      [0, -3],
      [0, 0],
    ],
    4: CORNERS,
    5: [...CORNERS, [0, 0]],
    6: [...CORNERS, ...SIDES],
    7: [...CORNERS, ...SIDES],
    8: [...CORNERS, ...SIDES, [0, -1.5]],
    9: [...CORNERS, ...INNER, [0, 0]],
    T: [...CORNERS, ...INNER, [0, -2]],
  };

  function pipsOf(rank: string): (readonly [number, number])[] {
    const upper = PIPS[rank] ?? [];
    const lower = upper
      .filter(([, row]) => row < 0)
      .map(([column, row]) => [column, -row] as const);
    return [...upper, ...lower, ...(rank === '7' ? [[0, -1.5] as const] : [])];
  }
</script>

<script lang="ts">
  import CourtFigure from './CourtFigure.svelte';
  import Pip from './Pip.svelte';
  import { SUIT_INKS, type Suit } from './suits';

  /** `card` is rank then suit, such as `TS`; without one, the back. The parent names and sizes it. */
  const { card }: { card?: string } = $props();
  const rank = $derived(card?.[0] ?? '');
  const suit = $derived((card?.[1] ?? 'S') as Suit);
  const HALVES = [undefined, 'rotate(180 50 70)'];
</script>

<svg viewBox="0 0 100 140" aria-hidden="true">
  <rect x=".5" y=".5" width="99" height="139" rx="7.5" fill="#fffdf6" stroke="#b9b09b" />
  {#if !card}
    <rect x="5.5" y="5.5" width="89" height="129" rx="4" fill="#8c2429" />
    <g fill="none" stroke="#e6b84f">
      <rect x="10" y="10" width="80" height="120" rx="2" />
      <path
        opacity=".45"
        stroke-width=".7"
        d="M10 10l80 80-40 40-40-40 80-80M10 130l80-80-40-40-40 40 80 80M30 10l60 60-60 60-20-20 80-80-20-20-60 60 60 60 20-20-80-80z"
      />
      <path d="M50 38l25 32-25 32-25-32z" fill="#6d171d" stroke-width="1.3" />
      <path d="M50 45l19.5 25L50 95 30.5 70z" stroke-width=".6" />
    </g>
    <Pip suit="S" x={50} y={69} size={21} fill="#e6b84f" />
  {:else}
    {#if rank === 'J' || rank === 'Q' || rank === 'K'}
      {#each HALVES as transform (transform)}
        <g {transform}>
          <g transform="translate(24 14.15) scale(.963)"><CourtFigure {rank} {suit} /></g>
        </g>
      {/each}
      <path d="M24 70h52" stroke="#2a2230" stroke-width="4" />
      <path d="M24 70h52" stroke="#e6b84f" stroke-width="3" />
      <rect
        x="24"
        y="14"
        width="52"
        height="112"
        rx="1"
        fill="none"
        stroke={SUIT_INKS[suit]}
        stroke-width=".8"
      />
    {:else if rank === 'A'}
      <g fill="none" stroke="#d3a43f">
        <circle cx="50" cy="70" r="26" stroke-width=".8" />
        <circle
          cx="50"
          cy="70"
          r="29"
          stroke-width="1.6"
          stroke-linecap="round"
          stroke-dasharray="0 5.061"
        />
      </g>
      <Pip {suit} x={50} y={suit === 'H' ? 71.5 : 69} size={35} />
    {:else}
      {#each pipsOf(rank) as [column, row], index (index)}
        <Pip {suit} x={50 + column * 15.5} y={70 + row * 14.5} size={17.5} flipped={row > 0} />
      {/each}
    {/if}
    {#each HALVES as transform (transform)}
      <g {transform}>
        <text
          x="13"
          y="25"
          fill={SUIT_INKS[suit]}
          textLength={rank === 'T' ? 20 : undefined}
          lengthAdjust="spacingAndGlyphs"
        >
          {rank === 'T' ? '10' : rank}
        </text>
        <Pip {suit} x={13} y={39} size={17} />
      </g>
    {/each}
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    user-select: none;
  }

  text {
    font: 750 24px var(--font-body);
    text-anchor: middle;
  }
</style>
