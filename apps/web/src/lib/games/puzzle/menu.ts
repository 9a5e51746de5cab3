import Images from '@lucide/svelte/icons/images';
import Link from '@lucide/svelte/icons/link';
import Maximize from '@lucide/svelte/icons/maximize';
import PaintBucket from '@lucide/svelte/icons/paint-bucket';
import Redo from '@lucide/svelte/icons/redo-2';
import Scissors from '@lucide/svelte/icons/scissors';
import Trophy from '@lucide/svelte/icons/trophy';
import Undo from '@lucide/svelte/icons/undo-2';
import { cutSvg } from 'puzzle-core';
import { downloadFile } from '$lib/play/files';
import { linkTo, shareLink } from '$lib/play/links';
import type { MenuItem } from '$lib/ui/types';
import type { Preferences } from './preferences';
import { PHOTO } from './recipe';
import type { Room } from './room.svelte';
import type { Sitting } from './sitting.svelte';

function toggleFullScreen(): void {
  void (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen());
}

function tableItems(sitting: Sitting, { paleTable }: Preferences): MenuItem[] {
  const { history, isPlaying } = sitting;
  return [
    {
      label: 'Undo',
      icon: Undo,
      disabled: !isPlaying || !history?.canUndo,
      run: () => sitting.step(-1),
    },
    {
      label: 'Redo',
      icon: Redo,
      disabled: !isPlaying || !history?.canRedo,
      run: () => sitting.step(1),
    },
    {
      label: 'Pale table',
      icon: PaintBucket,
      checked: paleTable.value,
      run: () => (paleTable.value = !paleTable.value),
    },
    {
      label: 'Download the cut',
      icon: Scissors,
      disabled: !history,
      run: () => downloadFile('jigsaw-cut.svg', cutSvg(history!.current), 'image/svg+xml'),
    },
  ];
}

export function puzzleMenu(
  room: Room,
  preferences: Preferences,
  showTimes: () => void,
): MenuItem[] {
  const times = { label: 'Best times', icon: Trophy, run: showTimes };
  const { sitting } = room;
  if (!sitting) return [times];
  return [
    { label: 'Shelf and gallery', icon: Images, run: () => void room.go() },
    ...(sitting.isClassic ? [] : tableItems(sitting, preferences)),
    // An iPhone has no full screen for pages.
    ...(document.fullscreenEnabled
      ? [{ label: 'Full screen', icon: Maximize, run: toggleFullScreen }]
      : []),
    {
      label: 'Share this puzzle',
      icon: Link,
      disabled: sitting.recipe.picture === PHOTO,
      run: () => void shareLink(`${linkTo({})}?${sitting.id}`),
    },
    times,
  ];
}
