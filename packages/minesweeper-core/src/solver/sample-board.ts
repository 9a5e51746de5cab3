import { checkOptions, ok, Random, resolveSeed, type Result, type Seed } from '@parlour/game-kit';
import { boardFromMask, type Board } from '../board';
import type { Position } from '../position';
import { drawFrontierMines } from './count/tally';
import { MINE } from './field';
import { looseCellsOf, solve, type SolverErrorCode, type SolverOptions } from './solve';

/** Deals a board that fits a position, each as likely as any other, so that it can be played on. */
export function sampleBoard(
  position: Position,
  options: SolverOptions & { readonly seed?: Seed } = {},
): Result<Board, SolverErrorCode | 'invalid-seed'> {
  const names = checkOptions(options, ['budget', 'seed']);
  if (!names.ok) return names;
  const seed = resolveSeed(options.seed);
  if (!seed.ok) return seed;
  return solve(position, { budget: options.budget }, (field, _counted, budget) => {
    const random = Random.fromSeed(seed.value, 'sample');
    const total = { cells: field.unknown, mines: field.minesLeft };
    const touched = drawFrontierMines(field.clues, total, random, budget);
    const loose = random.shuffle(looseCellsOf(field)).slice(0, field.minesLeft - touched.length);

    const { width, height } = field.size;
    const mask = new Uint8Array(width * height);
    for (const at of field.all(MINE).concat(touched, loose)) {
      const { x, y } = field.cellOf(at);
      mask[y * width + x] = 1;
    }
    return ok(boardFromMask(field.size, mask));
  });
}
