<script lang="ts">
  import '@fontsource-variable/figtree/wght.css';
  import '@fontsource-variable/fraunces/wght.css';
  import '$lib/styles/tokens.css';
  import '$lib/styles/base.css';
  import '$lib/styles/controls.css';
  import type { Snippet } from 'svelte';
  import Notices from '$lib/ui/Notices.svelte';

  const { children }: { children: Snippet } = $props();
</script>

{@render children()}
<Notices />
