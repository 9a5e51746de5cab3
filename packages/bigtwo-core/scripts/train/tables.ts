import type { RuleSet } from '../../src/index';

/** Each table's deals in a batch, and what brings its points to the size of `classic`'s. */
export const TABLES: readonly { rules: RuleSet; deals: number; scale: number }[] = [
  { rules: 'classic', deals: 56, scale: 1 },
  { rules: 'charlesworth', deals: 14, scale: 1 },
  { rules: 'hongKong', deals: 14, scale: 0.3 },
  { rules: 'taiwan', deals: 12, scale: 1 },
  { rules: 'pusoyDos', deals: 4, scale: 14 },
  { rules: { preset: 'pagat', lastCardRule: 'mustBeat' }, deals: 4, scale: 0.7 },
  { rules: { preset: 'pagat', passLocksOut: true }, deals: 4, scale: 0.7 },
  { rules: { players: 3 }, deals: 10, scale: 1 },
  { rules: { players: 2 }, deals: 8, scale: 1.5 },
  { rules: { players: 2, twoPlayerCards: 17 }, deals: 2, scale: 1.5 },
];
