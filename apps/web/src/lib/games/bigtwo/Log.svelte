<script lang="ts">
  import type { Snippet } from 'svelte';

  /** A log that follows its newest line, unless the reader has scrolled back. */
  const { label, newest, children }: { label: string; newest: unknown; children: Snippet } =
    $props();
  let isFollowing = true;

  function onscroll({ currentTarget: log }: { currentTarget: HTMLElement }): void {
    isFollowing = log.scrollHeight - log.scrollTop - log.clientHeight < 48;
  }

  function follow(log: HTMLElement): void {
    void newest;
    if (isFollowing) log.scrollTop = log.scrollHeight;
  }
</script>

<!-- The keyboard must be able to scroll it. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div role="log" aria-label={label} tabindex="0" {onscroll} {@attach follow}>
  {@render children()}
</div>

<style>
  div {
    min-height: 0;
    overflow-y: auto;
    overflow-wrap: anywhere;
    overscroll-behavior: contain;
    outline-offset: -3px;
  }
</style>
