<script lang="ts">
  import '@fontsource-variable/figtree/wght.css';
  import '@fontsource-variable/fraunces/wght.css';
  import '$lib/styles/tokens.css';
  import '$lib/styles/base.css';
  import '$lib/styles/controls.css';
  import { onMount, type Snippet } from 'svelte';
  import { dev } from '$app/environment';
  import { keepForOffline } from '$lib/site/offline';
  import Notices from '$lib/ui/Notices.svelte';

  const { children }: { children: Snippet } = $props();

  onMount(() => {
    if (!dev) void keepForOffline();
  });
</script>

{@render children()}
<Notices />
