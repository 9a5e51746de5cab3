<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import Monitor from '@lucide/svelte/icons/monitor';
  import PartyPopper from '@lucide/svelte/icons/party-popper';
  import Dialog from '$lib/ui/Dialog.svelte';
  import AccountForm from './AccountForm.svelte';
  import type { Door } from './door.svelte';
  import JoinForm from './JoinForm.svelte';

  const { door }: { door: Door } = $props();
  const { connection } = $derived(door);
  let showsLogin = $state(false);
</script>

<JoinForm {door} label="Room code">
  <label class="field">
    Your name
    <input
      dir="auto"
      autocomplete="nickname"
      maxlength={connection.state.server?.maxLength.guestName}
      bind:value={door.name}
    />
  </label>
</JoinForm>

{#if !connection.invitedTo}
  <div class="ways">
    <button class="button brass large" onclick={() => door.host('player')}>
      <PartyPopper size={20} />Host a game
    </button>
    <button class="button" onclick={() => door.playAlone()}><Bot size={18} />Play bots</button>
    <button class="button" onclick={() => door.host('presider')}>
      <GraduationCap size={18} />Run a class
    </button>
  </div>
{/if}

<div class="asides">
  <button class="button quiet" onclick={() => door.watch()}><Monitor size={18} />Just watch</button>
  {#if !door.account}
    <button class="button quiet" onclick={() => (showsLogin = true)}>Use an account</button>
  {/if}
</div>

<Dialog bind:open={showsLogin} title="Your account">
  <p>An account keeps your lifetime score and puts you on the leaderboard.</p>
  <AccountForm {connection} onlogin={() => (showsLogin = false)} />
</Dialog>

<style>
  .ways {
    display: grid;
    gap: 0.6rem;
    padding-top: 1rem;
    border-top: 1px solid var(--line);
    margin-top: 0.2rem;
    grid-template-columns: 1fr 1fr;
  }

  .large {
    grid-column: span 2;
  }

  .button {
    padding-inline: 0.5rem;
  }

  .asides {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-evenly;
    margin: -0.3rem -0.5rem -0.5rem;
    color: var(--ink-soft);
    font-size: 0.925rem;
  }
</style>
