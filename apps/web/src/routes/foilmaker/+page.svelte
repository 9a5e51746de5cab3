<script lang="ts">
  import FoilMaker from '$lib/games/foilmaker/FoilMaker.svelte';
</script>

<FoilMaker />
