<script lang="ts">
  import Share from '@lucide/svelte/icons/share-2';
  import type { ServerInfo } from 'foilmaker-protocol/rooms';
  import { shareLink } from '$lib/play/links';
  import { chooseAddress, invitationAddresses } from './address-choice';
  import { shortAddress } from './invitation';
  import QrCode from './QrCode.svelte';

  interface Props {
    code: string;
    server: ServerInfo | null;
    /** What the code is called on this page. */
    label?: string;
  }

  const { code, server, label = 'Room code' }: Props = $props();
  const { addresses, address } = $derived(invitationAddresses(server));
  const link = $derived(address && `${address}?room=${code}`);
</script>

<!-- Sized in em, so that a big screen only has to raise the font size. Place it on a panel. -->
<section class="invitation" aria-label="Invitation">
  <div class="words">
    <p class="label">{label}</p>
    <p class="code" data-testid="room-code">{code}</p>
    {#if address && link}
      {#if addresses.length > 1}
        <select
          class="input"
          aria-label="Address to invite to"
          bind:value={() => address, chooseAddress}
        >
          {#each addresses as option (option)}
            <option value={option}>{shortAddress(option)}</option>
          {/each}
        </select>
      {:else}
        <a href={link} target="_blank">
          {#each shortAddress(address).split(/(?=\/)/) as part, index (index)}{part}<wbr />{/each}
        </a>
      {/if}
      <button class="button" onclick={() => shareLink(link)}><Share size={18} />Share link</button>
    {:else if server?.loopbackOnly === false}
      <p class="note">This computer is on no network, so only its own browsers can join.</p>
    {:else}
      <p class="note">
        Only this computer can join for now. To invite phones on your network, start Parlour with
        <code>npm run party</code>.
      </p>
    {/if}
  </div>
  {#if link}<div class="qr"><QrCode text={link} /></div>{/if}
</section>

<style>
  .invitation {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.75em;
    text-align: start;
  }

  .words {
    display: grid;
    min-width: 0;
    justify-items: start;
    gap: 0.4em;
  }

  .label,
  .note {
    color: var(--ink-soft);
    font-size: 0.9em;
  }

  .code {
    margin-top: -0.2em;
    font: 700 var(--code-size, 2.1em) / 1.05 var(--font-display);
    letter-spacing: 0.07em;
    user-select: all;
  }

  a {
    font-size: 0.9em;
    overflow-wrap: anywhere;
  }

  code {
    color: var(--ink);
    font-weight: 700;
    white-space: nowrap;
  }

  .qr {
    width: min(10em, 42%);
    flex: none;
  }
</style>
