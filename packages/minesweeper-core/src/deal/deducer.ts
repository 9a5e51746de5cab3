import type { Random } from '@parlour/game-kit';
import type { Budget } from '../budget';
import { neighborSteps, type Cell, type Size } from '../grid';

/** Two cells of margin, so that every clue that can share a neighbour with another is in range. */
const MARGIN = 2;

export const UNKNOWN = 0;
const OPEN = 1;
const FLAGGED = 2;
export const OUTSIDE = 3;

const QUEUED_ALONE = 1;
const QUEUED_FOR_PAIRS = 2;
const ON_RIM = 4;

function square(range: readonly number[]): Cell[] {
  return range
    .flatMap((y) => range.map((x) => ({ x, y })))
    .filter(({ x, y }) => x !== 0 || y !== 0);
}

const AROUND = square([-1, 0, 1]);
const NEARBY = square([-2, -1, 0, 1, 2]);

/** For each nearby cell, the neighbours that it shares with the centre, one bit each. */
const SHARED = Uint8Array.from(NEARBY, (other) =>
  AROUND.reduce((bits, { x, y }, bit) => {
    const touches = Math.abs(x - other.x) <= 1 && Math.abs(y - other.y) <= 1;
    return touches ? bits | (1 << bit) : bits;
  }, 0),
);
const BIT_COUNT = Uint8Array.from({ length: 256 }, (_, bits) =>
  AROUND.reduce((count, _cell, bit) => count + ((bits >> bit) & 1), 0),
);

/**
 * Plays a known board by the logic of one clue, of two clues and of an exhausted mine total, and
 * lets mines be moved under it while it does. It looks at a cell only once that cell is proven.
 */
export class Deducer {
  readonly stride: number;
  readonly steps: readonly number[];
  readonly mine: Uint8Array;
  readonly state: Uint8Array;
  /** Cells that are neither revealed nor flagged. */
  unknown = 0;

  /** Unknown cells beside known ones, and some that have since become known. */
  private readonly rim: number[] = [];
  private readonly nearbySteps: readonly number[];
  /** For each cell, its unknown neighbours as bits, and how many of them are mines. */
  private readonly hidden: Uint8Array;
  private readonly need: Uint8Array;
  private readonly queued: Uint8Array;
  private readonly alone: number[] = [];
  private readonly paired: number[] = [];
  private minesLeft = 0;

  constructor(
    private readonly size: Size,
    mask: Uint8Array,
    private readonly budget: Budget,
  ) {
    this.stride = size.width + 2 * MARGIN;
    this.steps = neighborSteps(this.stride);
    this.nearbySteps = NEARBY.map(({ x, y }) => y * this.stride + x);
    const length = this.stride * (size.height + 2 * MARGIN);
    this.mine = new Uint8Array(length);
    this.state = new Uint8Array(length).fill(OUTSIDE);
    this.hidden = new Uint8Array(length);
    this.need = new Uint8Array(length);
    this.queued = new Uint8Array(length);
    for (let y = 0; y < size.height; y++) {
      this.mine.set(mask.subarray(y * size.width, (y + 1) * size.width), this.indexOf({ x: 0, y }));
    }
  }

  indexOf({ x, y }: Cell): number {
    return (y + MARGIN) * this.stride + x + MARGIN;
  }

  cellOf(at: number): Cell {
    return { x: (at % this.stride) - MARGIN, y: Math.floor(at / this.stride) - MARGIN };
  }

  mask(): Uint8Array {
    const { width, height } = this.size;
    const mask = new Uint8Array(width * height);
    for (let y = 0; y < height; y++) {
      const first = this.indexOf({ x: 0, y });
      mask.set(this.mine.subarray(first, first + width), y * width);
    }
    return mask;
  }

  get isCleared(): boolean {
    return this.minesLeft === 0 || this.minesLeft === this.unknown;
  }

  /** Covers the board again, reveals one cell and deduces all that follows. */
  playFrom(start: Cell): void {
    const { width, height } = this.size;
    const { state, hidden, need, mine, steps } = this;
    this.budget.spend(width * height);
    hidden.fill(0);
    need.fill(0);
    this.queued.fill(0);
    this.rim.length = 0;
    this.unknown = width * height;
    this.minesLeft = 0;
    for (let y = 0; y < height; y++) {
      const first = this.indexOf({ x: 0, y });
      for (let at = first; at < first + width; at++) {
        state[at] = UNKNOWN;
        this.minesLeft += mine[at]!;
        for (let bit = 0; bit < 8; bit++) {
          hidden[at - steps[bit]!]! |= 1 << bit;
          need[at - steps[bit]!]! += mine[at]!;
        }
      }
    }
    this.resolve(this.indexOf(start));
    this.deduce();
  }

  /** An unknown cell at which the logic has stopped. */
  pickStuckCell(random: Random): number {
    const { rim } = this;
    for (;;) {
      const pick = random.int(rim.length);
      if (this.state[rim[pick]!] === UNKNOWN) return rim[pick]!;
      rim[pick] = rim.at(-1)!;
      rim.pop();
    }
  }

  /** Moves a mine and deduces on. What was known stays known, which only a replay can confirm. */
  moveMine(from: number, to: number): void {
    this.toggle(from);
    this.toggle(to);
    this.deduce();
  }

  private toggle(at: number): void {
    const change = this.mine[at] ? -1 : 1;
    this.mine[at]! += change;
    if (this.state[at] !== UNKNOWN) {
      this.state[at] = change > 0 ? FLAGGED : OPEN;
      this.enqueue(at);
      return;
    }
    this.minesLeft += change;
    for (const step of this.steps) {
      this.need[at + step]! += change;
      this.enqueue(at + step);
    }
  }

  private deduce(): void {
    const { alone, paired, queued, hidden, need, state } = this;
    for (;;) {
      const clue = alone.pop() ?? paired.pop();
      if (clue === undefined) return;
      const isAlone = queued[clue]! & QUEUED_ALONE;
      queued[clue]! &= isAlone ? ~QUEUED_ALONE : ~QUEUED_FOR_PAIRS;
      if (hidden[clue] === 0 || state[clue] !== OPEN) continue;
      if (!isAlone) this.compareWithNearby(clue);
      else if (need[clue] === 0 || need[clue] === BIT_COUNT[hidden[clue]!]) {
        this.resolveAround(clue, hidden[clue]!);
      } else if (!(queued[clue]! & QUEUED_FOR_PAIRS)) {
        queued[clue]! |= QUEUED_FOR_PAIRS;
        paired.push(clue);
      }
    }
  }

  /** If one clue exceeds another by all the cells it has to itself, neither's own cells are in doubt. */
  private compareWithNearby(clue: number): void {
    const { hidden, need, state, nearbySteps } = this;
    this.budget.spend(2);
    for (let near = 0; near < nearbySteps.length; near++) {
      const other = clue + nearbySteps[near]!;
      if (state[other] !== OPEN || (hidden[clue]! & SHARED[near]!) === 0) continue;
      const own = hidden[clue]! & ~SHARED[near]!;
      const others = hidden[other]! & ~SHARED[nearbySteps.length - 1 - near]!;
      const excess = need[clue]! - need[other]!;
      if (excess === BIT_COUNT[own] || -excess === BIT_COUNT[others]) {
        this.resolveAround(clue, own);
        this.resolveAround(other, others);
      }
    }
  }

  private resolveAround(clue: number, bits: number): void {
    for (let bit = 0; bits >> bit !== 0; bit++) {
      if ((bits >> bit) & 1) this.resolve(clue + this.steps[bit]!);
    }
  }

  private resolve(at: number): void {
    const { state, hidden, need, steps, queued } = this;
    const mine = this.mine[at]!;
    state[at] = mine ? FLAGGED : OPEN;
    this.unknown--;
    this.minesLeft -= mine;
    for (let bit = 0; bit < 8; bit++) {
      const beside = at - steps[bit]!;
      hidden[beside]! &= ~(1 << bit);
      need[beside]! -= mine;
      if (state[beside] === OPEN) this.enqueue(beside);
      else if (state[beside] === UNKNOWN && !(queued[beside]! & ON_RIM)) {
        queued[beside]! |= ON_RIM;
        this.rim.push(beside);
      }
    }
    this.enqueue(at);
  }

  private enqueue(at: number): void {
    if (this.state[at] !== OPEN || this.queued[at]! & QUEUED_ALONE) return;
    this.queued[at]! |= QUEUED_ALONE;
    this.alone.push(at);
  }
}
