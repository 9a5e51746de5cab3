import FastForward from '@lucide/svelte/icons/fast-forward';
import Link from '@lucide/svelte/icons/link';
import LogOut from '@lucide/svelte/icons/log-out';
import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
import SkipForward from '@lucide/svelte/icons/skip-forward';
import Terminal from '@lucide/svelte/icons/terminal';
import type { RoomGame } from 'bigtwo-core';
import type { Connection } from '$lib/online/connection.svelte';
import { shareLink } from '$lib/play/links';
import type { Setting } from '$lib/storage/setting.svelte';
import type { Question } from '$lib/ui/Confirm.svelte';
import type { Icon, MenuItem } from '$lib/ui/types';
import type { LocalPlay } from './local/local-play.svelte';
import { linkToMatch } from './local/setup';
import { autoPass, classicMessages, quickBots } from './preferences';

function toggle(label: string, icon: Icon, setting: Setting<boolean>): MenuItem {
  return { label, icon, checked: setting.value, run: () => (setting.value = !setting.value) };
}

export function localMenu(local: LocalPlay): MenuItem[] {
  if (!local.table) return [];
  const { setup, seed } = local.table;
  return [
    { label: 'Restart', icon: RotateCcw, run: () => local.restart() },
    { label: 'Quit', icon: LogOut, run: () => local.quit() },
    { label: 'Share this deal', icon: Link, run: () => void shareLink(linkToMatch(setup, seed)) },
    ...(setup.mode === 'bots'
      ? [
          toggle('Quick bots', FastForward, quickBots),
          toggle('Pass when I cannot play', SkipForward, autoPass),
        ]
      : [toggle('Classic messages', Terminal, classicMessages)]),
  ];
}

export function roomMenu(
  connection: Connection<RoomGame>,
  ask: (question: Question) => void,
): MenuItem[] {
  const { client, current, me, isHost } = connection;
  const isPlaying = current?.room.phase === 'playing';
  const leaving: Question = {
    action: 'Quit',
    consequence: 'A bot plays your cards for the rest of the match.',
    run: () => connection.attempt(client.leave()),
  };
  const ending: Question = {
    action: 'End the match',
    consequence: 'Everyone goes back to the lobby.',
    run: () => connection.attempt(client.reopen()),
  };
  return [
    ...(isHost && isPlaying
      ? [{ label: ending.action, icon: RotateCcw, run: () => ask(ending) }]
      : []),
    {
      label: 'Quit',
      icon: LogOut,
      run: () => (isPlaying && me?.role === 'player' ? ask(leaving) : leaving.run()),
    },
  ];
}
