<script lang="ts" generics="Game extends GameTypes">
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import type { GameTypes } from 'foilmaker-protocol/rooms';
  import { onMount, type Snippet } from 'svelte';
  import { resolve } from '$app/paths';
  import type { GameId } from '$lib/site/games';
  import { connect, type Connection } from './connection.svelte';

  interface Props {
    game: GameId;
    /** Bind it to reach the connection from outside, such as for the menu. */
    connection?: Connection<Game>;
    children: Snippet<[Connection<Game>]>;
    /** Surrounds what is shown until there is a connection. */
    frame?: Snippet<[Snippet]>;
  }

  let { game, connection = $bindable(), children, frame }: Props = $props();
  let hasNoServer = $state(false);
  let isMounted = true;

  async function open(): Promise<void> {
    hasNoServer = false;
    const opened = await connect<Game>(game);
    if (!isMounted) return opened?.close();
    connection = opened ?? undefined;
    hasNoServer = !opened;
  }

  onMount(() => {
    void open();
    return () => {
      isMounted = false;
      connection?.close();
      connection = undefined;
    };
  });
</script>

{#snippet waiting()}
  {#if hasNoServer}
    <h2>Online play needs a server</h2>
    <p>
      No Parlour server answers here: either you are offline, or this copy of the site is hosted
      without one. The solo games still work.
    </p>
    <div class="row">
      <button class="button primary" onclick={open}>Try again</button>
      <a class="button" href={resolve('/docs/[...page]', { page: 'hosting' })}>Host your own</a>
    </div>
  {:else}
    <p>Connecting…</p>
  {/if}
{/snippet}

{#if connection && !connection.starting}
  {@render children(connection)}
{:else if frame}
  {@render frame(waiting)}
{:else}
  <div class="waiting felt">
    <div class={{ 'panel stack': hasNoServer }}>{@render waiting()}</div>
  </div>
{/if}

<div class="link" role="status">
  {#if connection?.state.status === 'offline'}
    <p><WifiOff size={16} /> Connection lost. Reconnecting…</p>
  {/if}
</div>

<style>
  .waiting {
    display: grid;
    padding: 1rem;
    place-items: center;
  }

  .panel {
    max-width: 28rem;
  }

  .link {
    position: fixed;
    z-index: 10;
    top: 3.6rem;
    left: 50%;
    pointer-events: none;
    translate: -50%;
  }

  .link p {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding: 0.3rem 0.9rem;
    border-radius: 2rem;
    background: var(--brass);
    color: var(--on-brass);
    font-weight: 600;
    white-space: nowrap;
    box-shadow: var(--shadow);
  }
</style>
