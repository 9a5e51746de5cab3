<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Door } from './door.svelte';

  const { door, label, children }: { door: Door; label: string; children?: Snippet } = $props();
  const { invitedTo } = $derived(door.connection);

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    void door.join();
  }
</script>

<form class="stack" {onsubmit}>
  {#if door.account}
    <p class="account">
      <span>Logged in as <strong><bdi>{door.account.name}</bdi></strong></span>
      <button type="button" class="button" onclick={() => door.logOut()}>
        {door.rules === 'classic' ? 'Quit' : 'Log out'}
      </button>
    </p>
  {:else}
    {@render children?.()}
  {/if}
  {#if invitedTo}
    <button class="button primary large">Join room {invitedTo}</button>
  {:else}
    <div class="code">
      <label class="field">
        {label}
        <input
          class={door.rules}
          autocomplete="off"
          autocapitalize={door.rules === 'party' ? 'characters' : 'none'}
          spellcheck="false"
          enterkeyhint="go"
          maxlength="12"
          bind:value={door.code}
        />
      </label>
      <button class="button primary">Join</button>
    </div>
  {/if}
  {#if door.problem}<p class="problem" role="alert">{door.problem}</p>{/if}
</form>

<style>
  form {
    gap: 0.8rem;
  }

  .account {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.6rem;
  }

  .account button {
    flex: none;
  }

  .code {
    display: grid;
    align-items: end;
    gap: 0.6rem;
    grid-template-columns: 3fr 2fr;
  }

  .field input {
    letter-spacing: 0.15em;
  }

  .party {
    text-transform: uppercase;
  }
</style>
