<script lang="ts">
  import type { RoomGame } from 'foilmaker-protocol/game';
  import type { Connection } from '$lib/online/connection.svelte';

  const { connection, onlogin }: { connection: Connection<RoomGame>; onlogin?: () => void } =
    $props();
  let name = $state('');
  let password = $state('');
  let problem = $state('');
  let news = $state('');
  let busy = false;

  async function send(request: 'login' | 'register'): Promise<void> {
    if (busy) return;
    news = '';
    problem = name.trim() && password ? '' : 'Both a name and a password are required.';
    if (problem) return;
    busy = true;
    const reply = await connection.client[request](name.trim(), password);
    busy = false;
    if (!reply.ok) problem = reply.error.message;
    else if (request === 'login') onlogin?.();
    else news = 'Your account has been created. You can log in now.';
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    void send('login');
  }
</script>

<form class="stack" {onsubmit}>
  <label class="field">
    Name
    <input
      dir="auto"
      autocomplete="username"
      autocapitalize="none"
      spellcheck="false"
      bind:value={name}
    />
  </label>
  <label class="field">
    Password
    <input type="password" autocomplete="current-password" bind:value={password} />
  </label>
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  <div>
    <p role="status" class={{ news }}>{news}</p>
    <div class="row">
      <button class="button primary">Log in</button>
      <button type="button" class="button" onclick={() => send('register')}>Register</button>
    </div>
  </div>
</form>

<style>
  .button {
    flex: 1;
  }

  .news {
    padding: 0.6rem 0.85rem;
    border-radius: var(--radius-small);
    margin-bottom: 1rem;
    background: var(--accent-soft);
    font-weight: 550;
  }
</style>
