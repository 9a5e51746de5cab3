import { hasMine, minesAround, type Board } from './board';
import { rowFromCodes, type Cell } from './grid';

const ZERO = '0'.charCodeAt(0);
const EIGHT = '8'.charCodeAt(0);
const FLAG = 'F'.charCodeAt(0);
const EXPLODED = 'X'.charCodeAt(0);

export interface Uncovered {
  readonly rows: readonly string[];
  /** The safe cells, row-major, in the order that the opening reached them. */
  readonly indices: number[];
  readonly explosions: Cell[];
  /** Flags that an opening proved wrong and swept away. */
  readonly flagsLost: number;
}

/** Reveals the cells and the openings that they lead to, rewriting only the rows that change. */
export function uncover(
  board: Board,
  before: readonly string[],
  cells: readonly Cell[],
): Uncovered {
  const { width, height } = board;
  const drafts = new Array<Uint8Array | undefined>(height);
  const drafted: number[] = [];
  const indices: number[] = [];
  let flagsLost = 0;

  const draft = (y: number): Uint8Array => {
    const row = before[y]!;
    const codes = new Uint8Array(width);
    for (let x = 0; x < width; x++) codes[x] = row.charCodeAt(x);
    drafted.push(y);
    return (drafts[y] = codes);
  };
  const open = (codes: Uint8Array, x: number, y: number): void => {
    const code = codes[x]!;
    if (code >= ZERO && code <= EIGHT) return;
    if (code === FLAG) flagsLost++;
    codes[x] = ZERO + minesAround(board, x, y);
    indices.push(y * width + x);
  };

  const explosions = cells.filter(({ x, y }) => hasMine(board, x, y));
  for (const { x, y } of explosions) (drafts[y] ?? draft(y))[x] = EXPLODED;
  // A losing chord opens nothing, so the board still shows the mistake that led to it.
  if (explosions.length === 0) for (const { x, y } of cells) open(drafts[y] ?? draft(y), x, y);
  // The list is its own queue, so no opening is too large for the stack.
  for (let next = 0; next < indices.length; next++) {
    const x = indices[next]! % width;
    const y = (indices[next]! / width) | 0;
    if (drafts[y]![x] !== ZERO) continue;
    const right = Math.min(x + 1, width - 1);
    for (let line = Math.max(y - 1, 0); line <= Math.min(y + 1, height - 1); line++) {
      const codes = drafts[line] ?? draft(line);
      for (let column = Math.max(x - 1, 0); column <= right; column++) open(codes, column, line);
    }
  }

  const rows = before.slice();
  for (const y of drafted) rows[y] = rowFromCodes(drafts[y]!);
  return { rows, indices, explosions, flagsLost };
}
