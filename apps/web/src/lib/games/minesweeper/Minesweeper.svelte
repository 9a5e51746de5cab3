<script lang="ts">
  import Bomb from '@lucide/svelte/icons/bomb';
  import Flag from '@lucide/svelte/icons/flag';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Percent from '@lucide/svelte/icons/percent';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Trophy from '@lucide/svelte/icons/trophy';
  import Upload from '@lucide/svelte/icons/upload';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import { onDestroy } from 'svelte';
  import { onLeaving } from '$lib/play/leaving';
  import { currentQuery, setQuery } from '$lib/play/links';
  import Confirm from '$lib/ui/Confirm.svelte';
  import GameShell from '$lib/ui/GameShell.svelte';
  import Readout from '$lib/ui/Readout.svelte';
  import StatisticsDialog from '$lib/ui/StatisticsDialog.svelte';
  import TimerReadout from '$lib/ui/TimerReadout.svelte';
  import ToolButton from '$lib/ui/ToolButton.svelte';
  import GameScreen from './GameScreen.svelte';
  import ImportDialog from './ImportDialog.svelte';
  import { roundMenu } from './menu';
  import Rules from './Rules.svelte';
  import { Session } from './session.svelte';
  import { stopSolver } from './solver';
  import StartScreen from './StartScreen.svelte';

  const session = new Session(currentQuery());
  if (location.search) setQuery();

  let showsImport = $state(false);
  let showsRecords = $state(false);
  let isZoomed = $state(false);

  const table = $derived(session.showsStart ? undefined : session.table);
  const canCoach = $derived(table?.round.isPlaying && table.round.hasMines);
  const menu = $derived([
    ...(table ? roundMenu(session, table.round) : []),
    { label: 'Import', icon: Upload, run: () => (showsImport = true) },
    { label: 'Best times', icon: Trophy, run: () => (showsRecords = true) },
  ]);

  onLeaving(() => session.save());
  onDestroy(() => {
    session.table?.round.timer.stop();
    stopSolver();
  });
</script>

<GameShell game="minesweeper" {menu}>
  {#snippet status()}
    {#if table}
      <Readout
        icon={Bomb}
        label="Mines left"
        value={table.round.view.mines - table.round.view.flags}
      />
      <TimerReadout timer={table.round.timer} />
    {/if}
  {/snippet}
  {#snippet tools()}
    {#if table}
      <ToolButton
        icon={Flag}
        label="Flag"
        pressed={session.isFlagging}
        onclick={() => (session.isFlagging = !session.isFlagging)}
      />
      <ToolButton
        icon={Lightbulb}
        label="Hint"
        shortcut="h"
        disabled={!canCoach}
        onclick={() => table.coach.askForHint()}
      />
      <ToolButton
        icon={Percent}
        label="Odds"
        shortcut="o"
        pressed={table.coach.showsOdds}
        disabled={!canCoach}
        onclick={() => table.coach.toggleOdds()}
      />
      <ToolButton
        icon={ZoomIn}
        label="Zoom"
        shortcut="z"
        pressed={isZoomed}
        onclick={() => (isZoomed = !isZoomed)}
      />
      <ToolButton icon={RotateCcw} label="Restart" shortcut="r" onclick={() => session.restart()} />
    {/if}
  {/snippet}
  {#snippet rules()}<Rules />{/snippet}

  {#if table}
    {#key table}
      <GameScreen {session} round={table.round} coach={table.coach} {isZoomed} />
    {/key}
  {:else}
    <StartScreen
      {session}
      onimport={() => (showsImport = true)}
      onrecords={() => (showsRecords = true)}
    />
  {/if}
</GameShell>

<ImportDialog bind:open={showsImport} onimport={(game) => session.startImported(game)} />
<StatisticsDialog bind:open={showsRecords} statistics={session.statistics} hundredths />
<Confirm bind:question={session.question} />
