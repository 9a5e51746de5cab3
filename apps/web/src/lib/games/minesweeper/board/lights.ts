import type { Cell } from 'minesweeper-core';
import type { Hint } from 'minesweeper-core/solver';

/** The marks of a proof, with the words that a screen reader says for each. */
export const LIGHT_NAMES = {
  safe: 'proven safe',
  guess: 'best guess',
  mine: 'proven a mine by this step',
  given: 'proven a mine',
  clue: 'clue',
  A: 'clue A',
  B: 'clue B',
  support: 'clue of another step',
};

export type Light = keyof typeof LIGHT_NAMES;

/** The marks for one step of a hint, by `y * width + x`. */
export function lightsOf(hint: Hint | undefined, index: number, width: number): Map<number, Light> {
  const lights = new Map<number, Light>();
  const light = (cells: readonly Cell[], kind: Light): void => {
    for (const { x, y } of cells) lights.set(y * width + x, kind);
  };
  const step = hint?.steps[index];
  if (!hint || !step) {
    light(hint?.cells ?? [], 'guess');
    return lights;
  }
  // A proof by the total rests on every mine found so far, and so on too many numbers to show.
  if (step.kind !== 'mine-total') light(hint.clues, 'support');
  light(step.given, 'given');
  light(step.safe, 'safe');
  light(step.mines, 'mine');
  const isPair = step.kind === 'subset' || step.kind === 'overlap';
  step.clues.forEach((clue, place) => light([clue], isPair ? (place === 0 ? 'A' : 'B') : 'clue'));
  return lights;
}
