<script lang="ts">
  import Gallery from '$lib/games/mahjong/gallery/Gallery.svelte';
</script>

<Gallery />
