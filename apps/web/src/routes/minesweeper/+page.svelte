<script lang="ts">
  import Minesweeper from '$lib/games/minesweeper/Minesweeper.svelte';
</script>

<Minesweeper />
