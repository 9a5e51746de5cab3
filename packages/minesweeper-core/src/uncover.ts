import { hasMine, minesAround, numbersOfRow, type Board } from './board';
import { rowFromCodes, type Cell } from './grid';

const ZERO = '0'.charCodeAt(0);
const EIGHT = '8'.charCodeAt(0);
const FLAG = 'F'.charCodeAt(0);
const EXPLODED = 'X'.charCodeAt(0);
/** Past this many, it pays to work out the numbers a row at a time. */
const FEW_CELLS = 50;

export interface Uncovered {
  readonly rows: readonly string[];
  /** The safe cells that were opened, as `y * width + x`, in rising order. */
  readonly indices: number[];
  readonly explosions: Cell[];
  /** Flags that an opening proved wrong and swept away. */
  readonly flagsLost: number;
}

/** The rows that one move touches, as character codes. A cell that it opens holds its bare number. */
class Draft {
  private readonly lines: (Uint8Array | undefined)[];
  private readonly numbers: (Uint8Array | undefined)[];
  private opened = 0;
  private flagsLost = 0;

  constructor(
    private readonly board: Board,
    private readonly before: readonly string[],
  ) {
    this.lines = new Array<undefined>(board.height);
    this.numbers = new Array<undefined>(board.height);
  }

  line(y: number): Uint8Array {
    let codes = this.lines[y];
    if (!codes) {
      const row = this.before[y]!;
      codes = this.lines[y] = new Uint8Array(row.length);
      for (let x = 0; x < row.length; x++) codes[x] = row.charCodeAt(x);
    }
    return codes;
  }

  /** Opens a safe cell and all that it leads to, a run of zeros at a time and without recursion. */
  flood({ x, y }: Cell): void {
    const { width, height } = this.board;
    const stretches = [{ y, left: x, right: x }];
    for (let stretch = stretches.pop(); stretch; stretch = stretches.pop()) {
      const { y: line } = stretch;
      const codes = this.line(line);
      for (let column = stretch.left; column <= stretch.right; column++) {
        if (!this.opensZero(codes, column, line)) continue;
        let left = column;
        while (left > 0 && this.opensZero(codes, --left, line));
        while (column < width - 1 && this.opensZero(codes, ++column, line));
        if (line > 0) stretches.push({ y: line - 1, left, right: column });
        if (line < height - 1) stretches.push({ y: line + 1, left, right: column });
      }
    }
  }

  /** Opens a cell unless it is open already, and tells whether that uncovered a zero. */
  private opensZero(codes: Uint8Array, x: number, y: number): boolean {
    const code = codes[x]!;
    if (code <= 8 || (code >= ZERO && code <= EIGHT)) return false;
    if (code === FLAG) this.flagsLost++;
    const number =
      this.opened++ < FEW_CELLS
        ? minesAround(this.board, x, y)
        : (this.numbers[y] ??= numbersOfRow(this.board, y))[x]!;
    codes[x] = number;
    return number === 0;
  }

  finish(): Omit<Uncovered, 'explosions'> {
    const rows = this.before.slice();
    // Sized once: growing to a million entries would take three times the memory.
    const indices = new Array<number>(this.opened);
    let count = 0;
    this.lines.forEach((codes, y) => {
      if (!codes) return;
      for (let x = 0; x < codes.length; x++) {
        if (codes[x]! > 8) continue;
        codes[x]! += ZERO;
        indices[count++] = y * codes.length + x;
      }
      rows[y] = rowFromCodes(codes);
    });
    return { rows, indices, flagsLost: this.flagsLost };
  }
}

/** Reveals the cells and the openings that they lead to, rewriting only the rows that it touches. */
export function uncover(
  board: Board,
  before: readonly string[],
  cells: readonly Cell[],
): Uncovered {
  const draft = new Draft(board, before);
  const explosions = cells.filter(({ x, y }) => hasMine(board, x, y));
  for (const { x, y } of explosions) draft.line(y)[x] = EXPLODED;
  // A losing chord opens nothing, so the board still shows the mistake that led to it.
  if (explosions.length === 0) for (const cell of cells) draft.flood(cell);
  return { ...draft.finish(), explosions };
}
