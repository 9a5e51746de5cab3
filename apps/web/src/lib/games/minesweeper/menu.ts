import CircleQuestionMark from '@lucide/svelte/icons/circle-question-mark';
import Copy from '@lucide/svelte/icons/copy';
import Download from '@lucide/svelte/icons/download';
import Link from '@lucide/svelte/icons/link';
import Plus from '@lucide/svelte/icons/plus';
import Repeat from '@lucide/svelte/icons/repeat';
import { boardOf, formatMbf, formatPosition, unwrap } from 'minesweeper-core';
import { downloadFile } from '$lib/play/files';
import { copyText, linkTo, shareLink } from '$lib/play/links';
import { notify } from '$lib/ui/notices.svelte';
import type { MenuItem } from '$lib/ui/types';
import { linkQuery } from './link';
import type { Round } from './round.svelte';
import type { Session } from './session.svelte';

async function copyPosition(round: Round): Promise<void> {
  const text = formatPosition(round.view);
  if (await copyText(text)) notify('Position copied.');
  else downloadFile('position.mine', text, 'text/plain');
}

function downloadBoard(round: Round): void {
  const bytes = unwrap(formatMbf(boardOf(round.state)!));
  downloadFile('board.mbf', new Uint8Array(bytes), 'application/octet-stream');
}

/** The menu's items for the round on the table. */
export function roundMenu(session: Session, round: Round): MenuItem[] {
  const { questionMarks } = session;
  return [
    { label: 'New Game', icon: Plus, run: () => session.leaveTable() },
    {
      label: 'Replay this board',
      icon: Repeat,
      disabled: !round.hasMines,
      run: () => session.replay(),
    },
    {
      label: 'Share this board',
      icon: Link,
      disabled: !round.view.start,
      run: () => shareLink(linkTo(round.daily ? { daily: round.daily } : linkQuery(round.state))),
    },
    { label: 'Copy position', icon: Copy, run: () => copyPosition(round) },
    {
      label: 'Download board',
      icon: Download,
      disabled: round.isPlaying,
      run: () => downloadBoard(round),
    },
    {
      label: 'Question marks',
      icon: CircleQuestionMark,
      checked: questionMarks.value,
      run: () => (questionMarks.value = !questionMarks.value),
    },
  ];
}
