<script lang="ts">
  import Avatar from '$lib/art/Avatar.svelte';
  import type { Face } from '../room.svelte';

  const { face }: { face: Face } = $props();
</script>

<span>
  <Avatar index={face.avatar} bot={face.bot} />
  <bdi title={face.name}>{face.name}</bdi>
</span>

<style>
  span {
    display: grid;
    justify-items: center;
    gap: 0.15em;
  }

  bdi {
    max-width: 6em;
    overflow: hidden;
    font-size: 0.85em;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
