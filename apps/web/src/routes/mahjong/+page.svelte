<script lang="ts">
  import Solitaire from '$lib/games/mahjong/Solitaire.svelte';
</script>

<Solitaire />
