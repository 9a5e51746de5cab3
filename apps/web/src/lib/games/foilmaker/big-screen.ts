import { linkTo } from '$lib/play/links';
import type { Room } from './room.svelte';

/** Opens the room's public view in a window that can be dragged to a television or projector. */
export function openBigScreen(room: Room): void {
  window.open(linkTo({ watch: room.info.code }), '_blank', 'noopener');
}
