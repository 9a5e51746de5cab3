<script lang="ts">
  import PuzzleIcon from '@lucide/svelte/icons/puzzle';
  import type { Progress } from 'puzzle-core';
  import { afterNavigate } from '$app/navigation';
  import { fileDrop } from '$lib/play/files';
  import { onLeaving } from '$lib/play/leaving';
  import { currentQuery } from '$lib/play/links';
  import GameShell from '$lib/ui/GameShell.svelte';
  import Readout from '$lib/ui/Readout.svelte';
  import StatisticsDialog from '$lib/ui/StatisticsDialog.svelte';
  import TimerReadout from '$lib/ui/TimerReadout.svelte';
  import CutDialog from './CutDialog.svelte';
  import Gallery from './Gallery.svelte';
  import { puzzleMenu } from './menu';
  import { Preferences } from './preferences';
  import { Room } from './room.svelte';
  import Rules from './Rules.svelte';
  import Table from './Table.svelte';
  import Tools from './Tools.svelte';

  const room = new Room();
  const preferences = new Preferences();
  const { sitting } = $derived(room);
  let showsTimes = $state(false);

  afterNavigate(() => void room.follow(currentQuery()));
  onLeaving(() => room.sitting?.rest());

  /** Two long numbers would not fit beside the clock on a phone. */
  function formatProgress({ placed, total }: Progress): string {
    if (total < 1000) return `${placed}/${total}`;
    return `${(Math.floor((1000 * placed) / total) / 10).toFixed(1)}%`;
  }

  function onpaste(event: ClipboardEvent): void {
    const file = event.clipboardData?.files[0];
    if (!file) return;
    event.preventDefault();
    void room.offerPhoto(file);
  }
</script>

<!-- Each save leaves a note for the home page, which tells the other tabs too. -->
<svelte:window
  {onpaste}
  onstorage={({ key }) => sitting && key?.endsWith(sitting.id) && sitting.catchUp()}
/>
<svelte:document onvisibilitychange={() => !document.hidden && sitting?.catchUp()} />
<svelte:body {@attach fileDrop((file) => room.offerPhoto(file))} />

{#snippet tools()}
  {#if sitting}<Tools {sitting} {preferences} onleave={() => room.go()} />{/if}
{/snippet}

<GameShell
  game="puzzle"
  menu={puzzleMenu(room, preferences, () => (showsTimes = true))}
  tools={sitting && tools}
>
  {#snippet status()}
    {#if sitting?.progress}
      <Readout icon={PuzzleIcon} label="Progress" value={formatProgress(sitting.progress)} />
      <TimerReadout timer={sitting.timer} />
    {/if}
  {/snippet}
  {#snippet rules()}<Rules />{/snippet}

  {#if sitting}
    {#key sitting}<Table
        {sitting}
        {preferences}
        onleave={() => room.go()}
        onagain={() => room.playAgain()}
      />{/key}
  {:else if room.isOpen}
    <Gallery {room} />
  {/if}
</GameShell>

{#if room.chosen}
  <CutDialog
    picture={room.chosen}
    remembered={preferences.cut}
    onstart={(recipe, photo) => room.start(recipe, photo)}
    onclose={() => (room.chosen = undefined)}
  />
{/if}
<StatisticsDialog bind:open={showsTimes} statistics={room.statistics} />
