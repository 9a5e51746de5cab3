<script lang="ts">
  import Frame from '@lucide/svelte/icons/frame';
  import Ghost from '@lucide/svelte/icons/ghost';
  import Image from '@lucide/svelte/icons/image';
  import Images from '@lucide/svelte/icons/images';
  import Magnet from '@lucide/svelte/icons/magnet';
  import SquareDashed from '@lucide/svelte/icons/square-dashed-mouse-pointer';
  import ToolButton from '$lib/ui/ToolButton.svelte';
  import type { Preferences } from './preferences';
  import type { Sitting } from './sitting.svelte';

  interface Props {
    sitting: Sitting;
    preferences: Preferences;
    onleave: () => void;
  }

  const { sitting, preferences, onleave }: Props = $props();
  const { preview, ghost } = $derived(preferences);
  const disabled = $derived(!sitting.isPlaying);
</script>

<ToolButton
  icon={Image}
  label="Preview"
  shortcut="v"
  pressed={preview.value}
  {disabled}
  onclick={() => (preview.value = !preview.value)}
/>
{#if sitting.isClassic}
  <ToolButton icon={Images} label="Gallery" onclick={onleave} />
{:else}
  <ToolButton
    icon={Ghost}
    label="Ghost"
    shortcut="g"
    pressed={ghost.value}
    {disabled}
    onclick={() => (ghost.value = !ghost.value)}
  />
  <ToolButton
    icon={Frame}
    label="Edges"
    shortcut="e"
    pressed={sitting.edgesOnly}
    {disabled}
    onclick={() => sitting.toggleEdges()}
  />
  <ToolButton
    icon={SquareDashed}
    label="Select"
    pressed={sitting.selecting}
    {disabled}
    onclick={() => sitting.toggleSelecting()}
  />
  <ToolButton
    icon={Magnet}
    label="Gather"
    shortcut="t"
    {disabled}
    onclick={() => sitting.gather()}
  />
{/if}
