<script lang="ts">
  import type { Icon } from './types';

  const {
    icon: Glyph,
    label,
    value,
  }: { icon: Icon; label: string; value: string | number } = $props();
</script>

<span class="readout" title={label}>
  <Glyph size={16} />
  <span class="visually-hidden">{label}:</span>
  <span data-readout={label}>{value}</span>
</span>

<style>
  .readout {
    position: relative;
    display: inline-flex;
    align-items: center;
    gap: 0.3rem;
    padding: 0.25rem 0.6rem;
    border-radius: 2rem;
    background: var(--surface-sunken);
    color: var(--ink);
    font-size: 0.925rem;
    font-variant-numeric: tabular-nums;
    font-weight: 650;
    white-space: nowrap;
  }
</style>
