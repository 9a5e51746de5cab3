import { THEMES, type ThemeName } from 'mahjong-tiles/svg';
import * as v from 'valibot';
import { Setting } from '$lib/storage/setting.svelte';

export const THEME_NAMES = Object.keys(THEMES) as ThemeName[];

/** The gallery and the game show the same set. */
export const tileTheme = new Setting<ThemeName>('mahjong-theme', v.picklist(THEME_NAMES), 'ivory');

export class Preferences {
  readonly theme = tileTheme;
  readonly dimsBlocked = new Setting<boolean>('mahjong-dims-blocked', v.boolean(), false);
  readonly showsSign = new Setting<boolean>('mahjong-shows-sign', v.boolean(), true);
}
