import type { Clue } from '../count/boxes';

/** The kinds of reasoning, the simplest first. */
export const PROOF_KINDS = [
  'single-clue',
  'subset',
  'overlap',
  'clue-group',
  'mine-total',
] as const;

/**
 * - `single-clue`: one number has all its mines, or just enough room for them.
 * - `subset`: one number's hidden cells all lie among another's, which settles the difference.
 * - `overlap`: two numbers share cells, and the first needs more mines than the second lets them hold.
 * - `clue-group`: three numbers or more leave no other way.
 * - `mine-total`: the numbers alone do not settle it, but the count of mines left does.
 */
export type ProofKind = (typeof PROOF_KINDS)[number];

export interface Deduction {
  readonly kind: ProofKind;
  readonly clues: readonly Clue[];
  readonly safe: readonly number[];
  readonly mines: readonly number[];
}
