import * as v from 'valibot';
import { Setting } from '$lib/storage/setting.svelte';

/** Given in one game, it is offered in all the others. */
export const playerName = new Setting('player-name', v.string(), '');
