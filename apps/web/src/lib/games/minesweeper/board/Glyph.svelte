<script lang="ts" module>
  export type GlyphName = 'flag' | 'wrong-flag' | 'mine' | 'tick' | 'cross' | 'star';
</script>

<script lang="ts">
  const { name }: { name: GlyphName } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true">
  {#if name === 'flag' || name === 'wrong-flag'}
    <path
      d="M9 3.6c3.4-.4 5.4 2.6 10.4 3.6-3.8 2.6-6.2 3-10.4 5.4z"
      fill="#d6342a"
      stroke="#fff8ea"
      stroke-width="1"
    />
    <path d="M8.5 3.5v16M5.5 20h7" stroke="#1b2230" stroke-width="2" />
    {#if name === 'wrong-flag'}
      <path d="M3 21L21 3" stroke="#fff8ea" stroke-width="5" />
      <path d="M3 21L21 3" stroke="#1b2230" stroke-width="2.4" />
    {/if}
  {:else if name === 'mine'}
    <path
      d="M12 2.5v19M2.5 12h19M5.5 5.5l13 13M18.5 5.5l-13 13"
      stroke="currentColor"
      stroke-width="2"
    />
    <circle cx="12" cy="12" r="6.8" fill="currentColor" />
    <circle cx="9.7" cy="9.7" r="1.7" fill="var(--glint, #fff)" />
  {:else if name === 'star'}
    <path
      d="M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z"
      fill="currentColor"
    />
  {:else}
    <path
      d={name === 'tick' ? 'M5.5 12.5l4.5 4.5 8.5-9.5' : 'M6.5 6.5l11 11M17.5 6.5l-11 11'}
      stroke="currentColor"
      stroke-width="3"
    />
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: calc(var(--cell) * 0.72);
    height: calc(var(--cell) * 0.72);
    margin: auto;
    fill: none;
    pointer-events: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
