<script lang="ts">
  import Switch from '$lib/ui/Switch.svelte';
  import { tilePicture } from './pictures';
  import { THEME_NAMES, type Preferences } from './preferences';

  const { preferences }: { preferences: Preferences } = $props();
  const { theme, dimsBlocked, showsSign } = $derived(preferences);
</script>

<Switch
  label="Show whether the game can be won"
  hint="Once the sign has warned you, your time counts as assisted."
  bind:checked={showsSign.value}
/>
<Switch
  label="Dim blocked tiles"
  hint="The tiles that you can pick stand out."
  bind:checked={dimsBlocked.value}
/>
<fieldset>
  <legend>Tiles</legend>
  {#each THEME_NAMES as name (name)}
    <label>
      <img src={tilePicture('bamboo-1', name)} alt="" />
      <span><input type="radio" name="theme" value={name} bind:group={theme.value} />{name}</span>
    </label>
  {/each}
</fieldset>

<style>
  fieldset {
    display: grid;
    gap: 0.75rem;
    margin: 0;
    padding: 0;
    border: 0;
    grid-template-columns: repeat(3, 1fr);
  }

  legend {
    padding: 0 0 0.5rem;
    font-weight: 600;
  }

  label {
    display: grid;
    gap: 0.25rem;
    cursor: pointer;
    font-size: 0.875rem;
    justify-items: center;
    text-transform: capitalize;
    white-space: nowrap;
  }

  img {
    width: 3.5rem;
    height: auto;
    filter: drop-shadow(0 1px 2px #0006);
  }
</style>
