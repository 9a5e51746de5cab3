<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Moon from '@lucide/svelte/icons/moon';
  import Package from '@lucide/svelte/icons/package';
  import type { Snippet } from 'svelte';
  import { goto } from '$app/navigation';
  import { asset, resolve } from '$app/paths';
  import { GAMES, type GameId } from '$lib/site/games';
  import { theme } from '$lib/site/theme.svelte';
  import Dialog from './Dialog.svelte';
  import Menu from './Menu.svelte';
  import type { MenuItem } from './types';

  interface Props {
    game: GameId;
    /** The heading and the page's title. The game's name unless given. */
    title?: string;
    menu?: readonly MenuItem[];
    /** Up to three Readouts. */
    status?: Snippet;
    /** Up to five ToolButtons: in the header on a wide screen, under the thumb on a phone. */
    tools?: Snippet;
    rules: Snippet;
    children: Snippet;
  }

  const {
    game,
    title = GAMES[game].title,
    menu = [],
    status,
    tools,
    rules,
    children,
  }: Props = $props();

  let showsRules = $state(false);
  const { packageName, pitch } = $derived(GAMES[game]);
  const siteMenu: MenuItem[] = $derived([
    { label: 'How to play', icon: BookOpen, run: () => (showsRules = true) },
    { label: 'Dark theme', icon: Moon, checked: theme.isDark, run: theme.toggle },
    {
      label: `Build with ${packageName}`,
      icon: Package,
      run: () => goto(resolve('/docs/[...page]', { page: packageName })),
    },
  ]);
</script>

<svelte:head>
  <title>{title}</title>
  <meta name="description" content={pitch} />
</svelte:head>

<div class="shell">
  <header>
    <a href={resolve('/')} aria-label="Parlour home">
      <img src={asset('/icon.svg')} alt="" width="32" height="32" />
    </a>
    <h1>{title}</h1>
    <div class="status">{@render status?.()}</div>
  </header>
  {#if tools}
    <section class="tools" aria-label="Game tools">{@render tools()}</section>
  {/if}
  <nav aria-label="Game"><Menu groups={[menu, siteMenu]} /></nav>
  <main>{@render children()}</main>
</div>

<Dialog bind:open={showsRules} title="How to play">
  <div class="rules">{@render rules()}</div>
</Dialog>

<style>
  .shell {
    display: grid;
    height: 100dvh;
    padding-inline: env(safe-area-inset-left) env(safe-area-inset-right);
    background: var(--surface);
    grid-template:
      'header tools menu' 3.25rem
      'main main main' minmax(0, 1fr)
      / minmax(0, 1fr) auto auto;
  }

  header {
    display: flex;
    align-items: center;
    gap: 0.25rem;
    padding-left: 0.3rem;
    grid-area: header;
  }

  a {
    display: flex;
    padding: 0.375rem;
    border-radius: var(--radius);
  }

  h1 {
    overflow: hidden;
    font-size: 1.3rem;
    line-height: 1.5;
    text-overflow: ellipsis;
    text-wrap: nowrap;
  }

  .status {
    display: flex;
    align-items: center;
    gap: 0.35rem;
    margin-left: 1rem;
  }

  .tools {
    display: flex;
    align-items: center;
    gap: 0.15rem;
    grid-area: tools;
  }

  nav {
    z-index: 20;
    align-self: center;
    padding-inline: 0.15rem 0.3rem;
    grid-area: menu;
  }

  main {
    position: relative;
    display: grid;
    overflow: auto;
    border-top: 1px solid var(--line);
    background: var(--page);
    grid-area: main;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    isolation: isolate;
  }

  .rules :global(:is(p, ul, ol, dl)) {
    margin: 0 0 0.75rem;
  }

  .rules :global(:is(ul, ol)) {
    padding-left: 1.25rem;
  }

  .rules :global(h3) {
    margin: 1.1rem 0 0.35rem;
  }

  @media (width < 48rem) and (orientation: portrait) {
    .shell {
      grid-template:
        'header menu' 3.25rem
        'main main' minmax(0, 1fr)
        'tools tools' auto
        / minmax(0, 1fr) auto;
    }

    h1 {
      font-size: 1.1rem;
    }

    .status {
      gap: 0.25rem;
      margin-left: auto;
    }

    .tools:has(:global(*)) {
      justify-content: space-evenly;
      padding: 0.25rem 0.25rem max(0.25rem, env(safe-area-inset-bottom));
      border-top: 1px solid var(--line);
    }
  }
</style>
