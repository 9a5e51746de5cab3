import { ok, refuse, type Result } from '@parlour/game-kit';
import type { CutName } from '../cut/cut';
import type { Size } from '../geometry';
import { countProblem, cutProblem, MAX_PIECES, sizeProblem } from './options';

/** A picture's size, and about how many pieces to cut it into. */
export interface GridRequest extends Size {
  readonly pieces: number;
  /** Hexagons want rows closer together than the other cuts do. */
  readonly cut?: CutName;
}

/** How many pieces a puzzle has across and down. */
export interface Grid {
  readonly columns: number;
  readonly rows: number;
}

const HEXAGON_ASPECT = 2 / Math.sqrt(3);
/** Missing the count by a tenth is as bad as pieces that are a fifth too long. */
const COUNT_WEIGHT = 4;

/** How far a ratio is from 1, the same for a half as for a double. */
function distortion(ratio: number): number {
  return ratio + 1 / ratio - 2;
}

/** Picks the grid that comes nearest to a number of pieces while keeping them well shaped. */
export function chooseGrid(request: GridRequest): Result<Grid, 'invalid-options'> {
  const { width, height, pieces, cut = 'tabs' } = request ?? {};
  const problem = countProblem(pieces) ?? sizeProblem({ width, height }) ?? cutProblem(cut);
  if (problem) return refuse('invalid-options', problem);

  const aspect = width / height / (cut.startsWith('hexagonal') ? HEXAGON_ASPECT : 1);
  let best: Grid = { columns: pieces, rows: 1 };
  let lowestCost = Infinity;
  for (let rows = 1; rows <= pieces; rows++) {
    for (const columns of [Math.floor(pieces / rows), Math.ceil(pieces / rows)]) {
      const count = columns * rows;
      const cost =
        COUNT_WEIGHT * distortion(count / pieces) + distortion((aspect * rows) / columns);
      if (count > MAX_PIECES || cost >= lowestCost) continue;
      lowestCost = cost;
      best = { columns, rows };
    }
  }
  return ok(best);
}
