<script lang="ts">
  import Sliders from '@lucide/svelte/icons/sliders-horizontal';
  import type { RuleSet } from 'bigtwo-core';
  import { PRESETS } from './choices';
  import HouseRulesDialog from './HouseRulesDialog.svelte';

  const { rules, onchange }: { rules: RuleSet; onchange: (rules: RuleSet) => void } = $props();
  let showsHouseRules = $state(false);
  const preset = $derived(typeof rules === 'string' ? rules : (rules.preset ?? 'classic'));
</script>

<div class="picker">
  <label class="field">
    Rules
    <select bind:value={() => preset, onchange}>
      {#each Object.entries(PRESETS) as [name, { label }] (name)}
        <option value={name}>{label}</option>
      {/each}
    </select>
  </label>
  <button type="button" class="button" onclick={() => (showsHouseRules = true)}>
    <Sliders size={18} />House rules
  </button>
  <p class="hint">
    {typeof rules === 'string'
      ? PRESETS[preset].pitch
      : `${PRESETS[preset].label}, with house rules.`}
  </p>
</div>

{#if showsHouseRules}
  <HouseRulesDialog {rules} {preset} onapply={onchange} onclose={() => (showsHouseRules = false)} />
{/if}

<style>
  .picker {
    display: grid;
    align-items: end;
    gap: 0.3rem 0.6rem;
    grid-template-columns: minmax(0, 1fr) auto;
  }

  .hint {
    grid-column: 1 / -1;
  }
</style>
