import { bigtwo } from './bigtwo';
import { foilmaker } from './foilmaker';
import type { GamePlugin } from './plugin';

/** The games that rooms can hold. */
export const GAMES: readonly GamePlugin[] = [foilmaker, bigtwo];
