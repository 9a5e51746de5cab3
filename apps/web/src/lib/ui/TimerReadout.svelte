<script lang="ts">
  import Clock from '@lucide/svelte/icons/clock';
  import { formatDuration } from '$lib/play/duration';
  import type { Timer } from '$lib/play/timer.svelte';
  import Readout from './Readout.svelte';

  const { timer }: { timer: Timer } = $props();
</script>

<Readout icon={Clock} label="Time" value={formatDuration(timer.ms)} />
