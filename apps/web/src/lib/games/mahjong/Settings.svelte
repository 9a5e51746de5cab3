<script lang="ts">
  import Switch from '$lib/ui/Switch.svelte';
  import type { Preferences } from './preferences';
  import ThemePicker from './ThemePicker.svelte';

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
<ThemePicker bind:value={theme.value} />
