<script lang="ts">
  import type { RoomGame } from 'bigtwo-core';
  import type { Result } from 'foilmaker-protocol/rooms';
  import type { Connection } from '$lib/online/connection.svelte';
  import { playerName } from '$lib/play/player-name';

  const { connection }: { connection: Connection<RoomGame> } = $props();
  const { client, state: link } = $derived(connection);
  const account = $derived(link.player?.kind === 'account' ? link.player : undefined);
  const game = 'bigtwo';

  let code = $derived(connection.invitedTo);
  let problem = $state('');
  let isBusy = $state(false);

  async function enter(request: () => Promise<Result<unknown>>): Promise<void> {
    if (isBusy) return;
    if (!account && !playerName.value.trim()) return void (problem = 'Give your name first.');
    isBusy = true;
    const named = account ? undefined : await client.guest(playerName.value);
    const reply = named?.ok === false ? named : await request();
    problem = reply.ok ? '' : reply.error.message;
    isBusy = false;
  }

  async function join(role: 'player' | 'spectator'): Promise<void> {
    if (code.trim()) await enter(() => client.join(code, { game, role }));
    else problem = "Give the table's code, or create a table of your own.";
  }

  const create = (): Promise<void> => enter(() => client.create(game));

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    void join('player');
  }
</script>

<form class="stack" {onsubmit}>
  {#if account}
    <p>You are logged in as <strong><bdi>{account.name}</bdi></strong>.</p>
  {:else}
    <label class="field">
      Your name
      <input
        maxlength={link.server?.maxLength.guestName}
        autocomplete="nickname"
        bind:value={playerName.value}
      />
    </label>
  {/if}
  {#if !connection.invitedTo}
    <button type="button" class="button primary large" onclick={create}>Create a table</button>
    <p class="hint or">or go to a friend's</p>
  {/if}
  <div class="join">
    <label class="field">
      Table code
      <input
        autocapitalize="characters"
        autocomplete="off"
        spellcheck="false"
        maxlength="12"
        bind:value={code}
      />
    </label>
    <button class={['button', { primary: connection.invitedTo }]}>Join</button>
    <button type="button" class="button" onclick={() => join('spectator')}>Watch</button>
  </div>
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
</form>

<style>
  .or {
    text-align: center;
  }

  .join {
    display: grid;
    align-items: end;
    gap: 0.5rem;
    grid-template-columns: minmax(0, 1fr) auto auto;
  }

  .join input {
    letter-spacing: 0.12em;
    text-transform: uppercase;
  }
</style>
