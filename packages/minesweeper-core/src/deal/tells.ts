import { OUTSIDE, type Deducer } from './deducer';

const WALL_LENGTH = 5;
const EDGE_WEIGHT = 3;
const CORNER_WEIGHT = 12;

/**
 * Logic is easiest where mines huddle together, line up and hug the border, so unchecked repairs
 * drift that way, and a player learns to read it. This tracks how far each of the three has moved
 * from the random board that the repairs began with.
 */
export class Tells {
  private huddling = 0;
  private walling = 0;
  private hugging = 0;

  constructor(private readonly board: Deducer) {}

  /** Whether moving this mine leaves each tell within the allowance, or at least no worse. */
  allows(from: number, to: number, allowance: number): boolean {
    const [huddling, walling, hugging] = this.changes(from, to);
    return (
      (huddling <= 0 || this.huddling + huddling <= allowance) &&
      (walling <= 0 || this.walling + walling <= allowance / 4) &&
      (hugging <= 0 || this.hugging + hugging <= allowance)
    );
  }

  /** Call before the mine is moved. */
  record(from: number, to: number): void {
    const [huddling, walling, hugging] = this.changes(from, to);
    this.huddling += huddling;
    this.walling += walling;
    this.hugging += hugging;
  }

  private changes(from: number, to: number): [number, number, number] {
    const { mine } = this.board;
    mine[from] = 0;
    const huddling = this.minesAround(to) - this.minesAround(from);
    const walling = this.wallsThrough(to) - this.wallsThrough(from);
    mine[from] = 1;
    return [huddling, walling, this.borderWeight(to) - this.borderWeight(from)];
  }

  private minesAround(at: number): number {
    let count = 0;
    for (const step of this.board.steps) count += this.board.mine[at + step]!;
    return count;
  }

  /** How many straight runs of WALL_LENGTH mines a mine here would complete. */
  private wallsThrough(at: number): number {
    const { stride } = this.board;
    const across = this.reach(at, -1) + this.reach(at, 1) + 1;
    const down = this.reach(at, -stride) + this.reach(at, stride) + 1;
    return Math.max(across - WALL_LENGTH + 1, 0) + Math.max(down - WALL_LENGTH + 1, 0);
  }

  private reach(at: number, step: number): number {
    let length = 0;
    while (length < WALL_LENGTH - 1 && this.board.mine[at + (length + 1) * step]) length++;
    return length;
  }

  private borderWeight(at: number): number {
    const { state, stride } = this.board;
    const atSide = state[at - 1] === OUTSIDE || state[at + 1] === OUTSIDE;
    const atEnd = state[at - stride] === OUTSIDE || state[at + stride] === OUTSIDE;
    if (atSide && atEnd) return CORNER_WEIGHT;
    return atSide || atEnd ? EDGE_WEIGHT : 0;
  }
}
