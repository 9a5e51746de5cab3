<script lang="ts">
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import SitePage from '$lib/site/SitePage.svelte';

  const title = $derived(
    page.status === 404 ? 'There is no such page' : 'This page could not be loaded',
  );
</script>

<SitePage {title}>
  <main class="stack">
    <h1>{title}</h1>
    {#if page.status !== 404}<p>You may be offline. The solo games still work.</p>{/if}
    <p><a class="button primary" href={resolve('/')}>Back to the games</a></p>
  </main>
</SitePage>

<style>
  main {
    padding: 20vh 1rem;
    text-align: center;
  }
</style>
