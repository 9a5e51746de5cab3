<script lang="ts">
  /** Markup from `mahjong-tiles/svg`, and nothing else. */
  const { svg }: { svg: string } = $props();
</script>

<!-- eslint-disable-next-line svelte/no-at-html-tags -- The library escapes all that it is given. -->
{@html svg}
