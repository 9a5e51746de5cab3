import { unwrap } from '@parlour/game-kit';
import { checkBoard, hasMine, minesAround, type Board } from './board';
import { neighborSteps } from './grid';

/** How much work a board is. */
export interface BoardStats {
  /** 3BV: the fewest clicks that clear the board without chording. */
  readonly bbbv: number;
  /** Connected groups of zeros. */
  readonly openings: number;
  /** Connected groups of the numbers that touch no zero. */
  readonly islands: number;
}

const DONE = 0;
const ZERO = 1;
const NUMBER = 2;

/** Measures a board. Throws an `Error` with the code `invalid-board` if it is given anything else. */
export function boardStats(board: Board): BoardStats {
  const { width, height } = unwrap(checkBoard(board, 'invalid-board'));
  const stride = width + 2;
  const steps = neighborSteps(stride);
  const kinds = new Uint8Array(stride * (height + 2));
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (hasMine(board, x, y)) continue;
      kinds[(y + 1) * stride + x + 1] = minesAround(board, x, y) === 0 ? ZERO : NUMBER;
    }
  }

  /** Clears every group of one kind together with its rim, and counts the groups and their cells. */
  const clearGroups = (kind: number): { groups: number; cells: number } => {
    let [groups, cells] = [0, 0];
    for (let first = kinds.indexOf(kind); first >= 0; first = kinds.indexOf(kind, first)) {
      groups++;
      kinds[first] = DONE;
      const pending = [first];
      for (let at = pending.pop(); at !== undefined; at = pending.pop()) {
        cells++;
        for (const step of steps) {
          if (kinds[at + step] === kind) pending.push(at + step);
          kinds[at + step] = DONE;
        }
      }
    }
    return { groups, cells };
  };

  const openings = clearGroups(ZERO).groups;
  const islands = clearGroups(NUMBER);
  return { bbbv: openings + islands.cells, openings, islands: islands.groups };
}
