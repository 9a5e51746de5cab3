<script lang="ts">
  import PuzzlePage from '$lib/games/puzzle/PuzzlePage.svelte';
</script>

<PuzzlePage />
