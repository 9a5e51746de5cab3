<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { today } from '$lib/play/daily';
  import { downloadFile } from '$lib/play/files';
  import {
    discard,
    exportBackup,
    findClashes,
    readBackup,
    restore,
    setAsideItems,
    type BackupItem,
  } from '$lib/storage/backup';
  import { originalKey } from '$lib/storage/envelope';
  import Dialog from '$lib/ui/Dialog.svelte';
  import FileButton from '$lib/ui/FileButton.svelte';

  interface Plan {
    readonly items: BackupItem[];
    readonly clashes: Set<BackupItem>;
    /** The set-aside copies that the items come from, if they do. */
    readonly sources: BackupItem[];
  }

  let { open = $bindable() }: { open: boolean } = $props();
  let problem = $state('');
  let undecided = $state.raw<Plan>();
  let setAside = $state.raw<BackupItem[]>([]);

  $effect(() => {
    problem = '';
    undecided = undefined;
    if (open) void setAsideItems().then((items) => (setAside = items));
  });

  async function download(): Promise<void> {
    downloadFile(`parlour-${today()}.json`, await exportBackup(), 'application/json');
  }

  async function importFile(file: File): Promise<void> {
    const read = await readBackup(file);
    problem = read.ok ? '' : read.error.message;
    undecided = undefined;
    if (read.ok) await propose(read.value, []);
  }

  function putBack(): Promise<void> {
    // Of several copies of one value, only the latest can go back. The others stay set aside.
    const byAge = setAside.toSorted((a, b) => a.key.localeCompare(b.key));
    const latest = [...new Map(byAge.map((item) => [originalKey(item.key), item])).values()];
    return propose(
      latest.map((item) => ({ ...item, key: originalKey(item.key) })),
      latest,
    );
  }

  async function propose(items: BackupItem[], sources: BackupItem[]): Promise<void> {
    const plan = { items, sources, clashes: await findClashes(items) };
    if (plan.clashes.size > 0) undecided = plan;
    else await carryOut(plan, false);
  }

  async function carryOut({ items, clashes, sources }: Plan, replaces: boolean): Promise<void> {
    const isTaken = items.map((item) => replaces || !clashes.has(item));
    if (!(await restore(items.filter((_, index) => isTaken[index])))) {
      problem = 'Not everything could be stored. Free some space, and try again.';
      return;
    }
    await discard(sources.filter((_, index) => isTaken[index]));
    location.reload();
  }

  async function discardSetAside(): Promise<void> {
    await discard(setAside);
    setAside = await setAsideItems();
  }
</script>

<Dialog bind:open title="Back up or restore">
  <p>
    Your unfinished games, photos, best times and settings are kept in this browser only. A backup
    file takes them to another device.
  </p>
  <div class="row">
    <button class="button primary" onclick={download}><Download size={18} />Export</button>
    <FileButton label="Import" accept=".json,application/json" onfile={importFile} />
  </div>
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  {#if undecided}
    <h3>Which should be kept?</h3>
    <p role="alert">
      This device has its own version of {undecided.clashes.size} of the {undecided.items.length} items.
      The rest are added either way.
    </p>
    <div class="row">
      <button class="button" onclick={() => carryOut(undecided!, false)}>Keep this device's</button>
      <button class="button danger" onclick={() => carryOut(undecided!, true)}>Replace them</button>
    </div>
  {:else if setAside.length > 0}
    <h3>Set aside: {setAside.length}</h3>
    <p>
      These were damaged, or written by a newer release. They are part of every export, and may open
      after an update.
    </p>
    <div class="row">
      <button class="button" onclick={putBack}>Put back</button>
      <button class="button danger" onclick={discardSetAside}>Delete for good</button>
    </div>
  {/if}
</Dialog>
