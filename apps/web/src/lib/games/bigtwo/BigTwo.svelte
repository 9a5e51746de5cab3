<script lang="ts">
  import ChartColumn from '@lucide/svelte/icons/chart-column';
  import Layers from '@lucide/svelte/icons/layers';
  import type { RoomGame } from 'bigtwo-core';
  import { onDestroy, untrack } from 'svelte';
  import type { Connection } from '$lib/online/connection.svelte';
  import Online from '$lib/online/Online.svelte';
  import { currentQuery, setQuery } from '$lib/play/links';
  import Confirm, { type Question } from '$lib/ui/Confirm.svelte';
  import GameShell from '$lib/ui/GameShell.svelte';
  import Readout from '$lib/ui/Readout.svelte';
  import StatisticsDialog from '$lib/ui/StatisticsDialog.svelte';
  import type { MenuItem } from '$lib/ui/types';
  import { bots } from './bots';
  import Foyer, { type Mode } from './Foyer.svelte';
  import { LocalPlay, summarize } from './local/local-play.svelte';
  import LocalScreen from './local/LocalScreen.svelte';
  import SetupForm from './local/SetupForm.svelte';
  import { localMenu, roomMenu } from './menu';
  import Entrance from './online/Entrance.svelte';
  import Lobby from './online/Lobby.svelte';
  import { OnlineTable } from './online/online-table.svelte';
  import OnlineScreen from './online/OnlineScreen.svelte';
  import RoomTools from './online/RoomTools.svelte';
  import HowToPlay from './rules/HowToPlay.svelte';
  import Tools from './table/Tools.svelte';

  const query = currentQuery();
  const isInvited = query.has('room') || query.has('watch');
  const local = new LocalPlay();

  let mode = $state<Mode>(isInvited ? 'online' : (local.unfinished?.setup.mode ?? 'bots'));
  let question = $state<Question | undefined>(isInvited ? undefined : local.arrive(query));
  let connection = $state<Connection<RoomGame>>();
  let showsStatistics = $state(false);
  if (!isInvited && location.search) setQuery();

  const room = $derived(connection?.current?.room);
  const roomInPlay = $derived(connection?.current?.view ? room?.id : undefined);
  const onlineTable = $derived(
    roomInPlay ? untrack(() => new OnlineTable(connection!, connection!.current!)) : undefined,
  );
  const table = $derived(onlineTable ?? local.table);
  const menu: MenuItem[] = $derived(
    connection && room
      ? roomMenu(connection, (asked) => (question = asked))
      : [
          ...localMenu(local),
          { label: 'Your record', icon: ChartColumn, run: () => (showsStatistics = true) },
        ],
  );

  onDestroy(() => {
    local.table?.close();
    bots.dispose();
  });
</script>

{#snippet tools()}
  {#if table}<Tools {table} />{/if}
  {#if onlineTable}<RoomTools connection={onlineTable.connection} />{/if}
{/snippet}

{#snippet offer()}
  {#if local.unfinished}
    <button class="button" onclick={() => local.resume()}>
      Continue: {summarize(local.unfinished)}
    </button>
  {/if}
{/snippet}

<GameShell game="bigtwo" {menu} tools={table && tools}>
  {#snippet status()}
    {#if table && table.match.deals > 1}
      <Readout icon={Layers} label="Deal" value="{table.match.number} of {table.match.deals}" />
    {/if}
  {/snippet}
  {#snippet rules()}<HowToPlay
      rules={table?.game.rules ?? room?.settings.rules ?? 'classic'}
    />{/snippet}

  {#if local.table}
    {#key local.table}<LocalScreen table={local.table} onrestart={() => local.restart()} />{/key}
  {:else if mode !== 'online'}
    <Foyer bind:mode {offer}><SetupForm {mode} onstart={(setup) => local.start(setup)} /></Foyer>
  {:else}
    <Online game="bigtwo" bind:connection>
      {#snippet frame(waiting)}<Foyer bind:mode>{@render waiting()}</Foyer>{/snippet}
      {#snippet children(connection)}
        {#if onlineTable}
          {#key onlineTable}<OnlineScreen table={onlineTable} />{/key}
        {:else if room}
          <Lobby {connection} {room} />
        {:else}
          <Foyer bind:mode><Entrance {connection} /></Foyer>
        {/if}
      {/snippet}
    </Online>
  {/if}
</GameShell>

<StatisticsDialog bind:open={showsStatistics} statistics={local.statistics} title="Your record" />
<Confirm bind:question />
