<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Grid from '@lucide/svelte/icons/layout-grid';
  import Layers from '@lucide/svelte/icons/layers';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Link from '@lucide/svelte/icons/link';
  import Palette from '@lucide/svelte/icons/palette';
  import Plus from '@lucide/svelte/icons/plus';
  import Redo from '@lucide/svelte/icons/redo-2';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Cog from '@lucide/svelte/icons/settings';
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import Trophy from '@lucide/svelte/icons/trophy';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { legalMoves } from 'mahjong-tiles/solitaire';
  import { onMount } from 'svelte';
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { givingUp } from '$lib/play/giving-up';
  import { onLeaving } from '$lib/play/leaving';
  import { currentQuery, linkTo, setQuery, shareLink } from '$lib/play/links';
  import { undoKeys } from '$lib/play/undo-keys';
  import Confirm, { type Question } from '$lib/ui/Confirm.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import GameShell from '$lib/ui/GameShell.svelte';
  import { notify } from '$lib/ui/notices.svelte';
  import Readout from '$lib/ui/Readout.svelte';
  import StatisticsDialog from '$lib/ui/StatisticsDialog.svelte';
  import TimerReadout from '$lib/ui/TimerReadout.svelte';
  import ToolButton from '$lib/ui/ToolButton.svelte';
  import { dealFromQuery, dealToQuery, firstDeal, isSameDeal, type Deal } from './deal';
  import Felt from './Felt.svelte';
  import NewGame from './NewGame.svelte';
  import { Preferences } from './preferences';
  import RemovedTiles from './RemovedTiles.svelte';
  import Rules from './Rules.svelte';
  import Settings from './Settings.svelte';
  import { Shelf } from './shelf.svelte';
  import { Table } from './table.svelte';

  const table = new Table();
  const shelf = new Shelf();
  const preferences = new Preferences();

  let newGame: NewGame;
  let shows = $state({ removed: false, times: false, settings: false });
  let question = $state.raw<Question>();

  const round = $derived(table.round);
  const isInPlay = $derived(round !== undefined && round.view.status !== 'won');
  const menu = $derived([
    { label: 'Restart this game', icon: RotateCcw, disabled: !round, run: restart },
    { label: 'Share this game', icon: Link, disabled: !round, run: share },
    { label: 'Removed tiles', icon: Grid, run: () => (shows.removed = true) },
    { label: 'Best times', icon: Trophy, run: () => (shows.times = true) },
    { label: 'Settings', icon: Cog, run: () => (shows.settings = true) },
    { label: 'Tile gallery', icon: Palette, run: () => goto(resolve('/mahjong/tiles')) },
  ]);

  function share(): void {
    if (round) void shareLink(linkTo(dealToQuery(round.deal)));
  }

  async function openDeal(deal: Deal | undefined): Promise<void> {
    const problem = deal && (await table.start(deal));
    if (problem) notify(problem, { tone: 'problem' });
    if (!table.round && (problem || !deal)) await table.start(firstDeal());
  }

  function restart(): void {
    if (round?.isUnderWay) question = givingUp(round.summary, () => table.restart());
    else table.restart();
  }

  const onkeydown = undoKeys(
    () => table.undo(),
    () => table.redo(),
  );

  onLeaving(() => table.saveIfPlaying());

  onMount(() => {
    const linked = dealFromQuery(currentQuery());
    if (linked) setQuery();
    if (linked?.ok === false) notify(linked.error.message, { tone: 'problem' });
    const deal = linked?.ok ? linked.value : undefined;
    if (!deal || !round?.isUnderWay) void openDeal(deal);
    else if (!isSameDeal(deal, round.deal)) {
      question = givingUp(round.summary, () => openDeal(deal));
    }
    return () => {
      table.dispose();
      shelf.dispose();
    };
  });
</script>

<svelte:window {onkeydown} />

<GameShell game="mahjong" {menu}>
  {#snippet status()}
    {#if round}
      <Readout icon={Layers} label="Tiles left" value={round.view.remaining} />
      <span class="matches">
        <Readout icon={Copy} label="Possible matches" value={legalMoves(round.view).length} />
      </span>
      <TimerReadout timer={round.timer} />
    {/if}
  {/snippet}

  {#snippet tools()}
    <ToolButton icon={Plus} label="New" shortcut="n" onclick={() => newGame.show()} />
    <ToolButton
      icon={Undo}
      label="Undo"
      shortcut="u"
      disabled={!isInPlay || !round?.history.canUndo}
      onclick={() => table.undo()}
    />
    <ToolButton
      icon={Redo}
      label="Redo"
      shortcut="r"
      disabled={!round?.history.canRedo}
      onclick={() => table.redo()}
    />
    <ToolButton
      icon={Lightbulb}
      label="Hint"
      shortcut="h"
      disabled={!isInPlay}
      onclick={() => table.hint()}
    />
    <ToolButton
      icon={Shuffle}
      label="Shuffle"
      shortcut="s"
      disabled={!isInPlay}
      onclick={() => table.shuffle()}
    />
  {/snippet}

  {#snippet rules()}<Rules />{/snippet}

  <div class="felt">
    {#if round}<Felt {table} {round} {preferences} onchoose={() => newGame.show()} />{/if}
  </div>
</GameShell>

<NewGame {table} {shelf} theme={preferences.theme.value} bind:this={newGame} />
<StatisticsDialog bind:open={shows.times} statistics={table.records.statistics} />
<Dialog bind:open={shows.settings} title="Settings"><Settings {preferences} /></Dialog>
<Dialog bind:open={shows.removed} title="Removed tiles">
  <RemovedTiles removed={round?.view.removed ?? []} theme={preferences.theme.value} />
</Dialog>
<Confirm bind:question />

<style>
  .felt {
    display: grid;
    grid-template:
      'board' minmax(0, 1fr)
      'strip' 3rem
      / minmax(0, 1fr);
  }

  /* On a phone that lies on its side, the board needs all the height. */
  @media (height < 30rem) and (orientation: landscape) {
    .felt {
      grid-template: 'board strip' minmax(0, 1fr) / minmax(0, 1fr) 11rem;
    }
  }

  :global(body[data-dropping]) .felt {
    outline: 3px dashed var(--brass);
    outline-offset: -0.75rem;
  }

  .matches {
    display: contents;
  }

  @media (width < 26rem) {
    .matches {
      display: none;
    }
  }
</style>
