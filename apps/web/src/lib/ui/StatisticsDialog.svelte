<script lang="ts">
  import { formatDuration } from '$lib/play/duration';
  import type { Statistics } from '$lib/storage/statistics.svelte';
  import Dialog from './Dialog.svelte';

  interface Props {
    open: boolean;
    statistics: Statistics;
    title?: string;
    /** Shows times to a hundredth of a second. */
    hundredths?: boolean;
  }

  let {
    open = $bindable(),
    statistics,
    title = 'Best times',
    hundredths = false,
  }: Props = $props();
  const dates = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });
</script>

<Dialog bind:open {title}>
  {#each statistics.categories as { name, played, won, best } (name)}
    <section>
      <div class="row">
        <h3>{name}</h3>
        <p class="hint">Won {won} of {played}</p>
      </div>
      {#if best.length > 0}
        <table class="table" aria-label="Best times: {name}">
          <tbody>
            {#each best as { ms, detail, at }, place (place)}
              <tr>
                <td class="hint">{place + 1}</td>
                <th scope="row">{formatDuration(ms, { hundredths })}</th>
                <td>{detail}</td>
                <td class="number hint">{dates.format(at)}</td>
              </tr>
            {/each}
          </tbody>
        </table>
      {/if}
    </section>
  {:else}
    <p>Finish a game, and it will appear here.</p>
  {/each}
</Dialog>

<style>
  .row {
    align-items: baseline;
    justify-content: space-between;
  }
</style>
