<script lang="ts">
  import BigTwo from '$lib/games/bigtwo/BigTwo.svelte';
</script>

<BigTwo />
