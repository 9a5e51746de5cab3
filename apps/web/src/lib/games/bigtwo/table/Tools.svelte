<script lang="ts">
  import ArrowDownUp from '@lucide/svelte/icons/arrow-down-up';
  import ClipboardList from '@lucide/svelte/icons/clipboard-list';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Dialog from '$lib/ui/Dialog.svelte';
  import ToolButton from '$lib/ui/ToolButton.svelte';
  import { sortOrder } from '../preferences';
  import ScoreSheet from './ScoreSheet.svelte';
  import type { Table } from './table.svelte';

  const { table }: { table: Table } = $props();
  let showsScores = $state(false);
  const otherOrder = $derived(sortOrder.value === 'rank' ? 'suit' : 'rank');
</script>

{#if table.game.seat !== null}
  <ToolButton
    icon={Lightbulb}
    label="Hint"
    shortcut="h"
    disabled={!table.canMove}
    onclick={() => table.hint()}
  />
  <ToolButton
    icon={ArrowDownUp}
    label="Sort by {otherOrder}"
    shortcut="s"
    onclick={() => (sortOrder.value = otherOrder)}
  />
{/if}
<ToolButton icon={ClipboardList} label="Scores" onclick={() => (showsScores = true)} />

<Dialog bind:open={showsScores} title="Scores"><ScoreSheet {table} /></Dialog>
