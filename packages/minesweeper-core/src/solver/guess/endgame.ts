import { Random } from '@parlour/game-kit';
import type { Budget } from '../../budget';
import { UNKNOWN, type Field } from '../field';
import { listLayouts, type Region } from './layouts';

/** In place of a number. */
const MINE = 9;

interface Option {
  readonly cell: number;
  /** The layouts in which the cell is safe. */
  readonly survivors: number;
}

/** Perfect play over a list of layouts: the most of them that one strategy can win. */
class Endgame {
  /** `shown[cell][layout]` is what the cell would show. */
  private readonly shown: Uint8Array[];
  /** A set of layouts is known by the sum of their random keys, which 53 bits hold exactly. */
  private readonly keys: Float64Array;
  private readonly memo = new Map<number, number>();

  constructor(
    field: Field,
    { cells }: Region,
    layouts: readonly number[][],
    private readonly budget: Budget,
  ) {
    const neighbors = cells.map((at) =>
      field.around(at, UNKNOWN).map((beside) => cells.indexOf(beside)),
    );
    const shown = cells.map(() => new Uint8Array(layouts.length));
    layouts.forEach((mined, layout) => {
      for (const mine of mined) for (const cell of neighbors[mine]!) shown[cell]![layout]!++;
      for (const mine of mined) shown[mine]![layout] = MINE;
    });
    this.shown = shown;
    const random = Random.fromSeed('endgame');
    this.keys = Float64Array.from(layouts, () => random.uint32() * 256 + random.int(256));
  }

  /** The best cell to reveal, or undefined if none can tell anything, so that it makes no difference. */
  bestCell(): number | undefined {
    const layouts = Array.from(this.keys.keys());
    return this.choose(layouts, this.options(layouts, Array.from(this.shown.keys()))).cell;
  }

  /** The cells that can still tell layouts apart, the safest first. */
  private options(layouts: readonly number[], cells: readonly number[]): Option[] {
    this.budget.spend(cells.length * (layouts.length + 10));
    const options: Option[] = [];
    for (const cell of cells) {
      const shown = this.shown[cell]!;
      let seen = 0;
      let survivors = 0;
      for (const layout of layouts) {
        const number = shown[layout]!;
        if (number === MINE) continue;
        seen |= 1 << number;
        survivors++;
      }
      const isTelling = (seen & (seen - 1)) !== 0;
      if (isTelling) options.push({ cell, survivors });
    }
    return options.sort((a, b) => b.survivors - a.survivors);
  }

  private choose(
    layouts: readonly number[],
    options: readonly Option[],
  ): { cell: number | undefined; wins: number } {
    const cells = options.map(({ cell }) => cell);
    let best = cells[0];
    let mostWins = 1;
    for (const { cell, survivors } of options) {
      if (survivors <= mostWins) break;
      // Begin with the hope of winning every survivor, and give up once it falls too low.
      let hope = survivors;
      for (const group of this.split(layouts, cell)) {
        hope -= group.length - this.wins(group, cells);
        if (hope <= mostWins) break;
      }
      if (hope > mostWins) {
        best = cell;
        mostWins = hope;
      }
      // A safe cell costs nothing, so nothing can beat it.
      if (survivors === layouts.length) break;
    }
    return { cell: best, wins: mostWins };
  }

  private split(layouts: readonly number[], cell: number): number[][] {
    this.budget.spend(3 * layouts.length + 50);
    const groups: number[][] = [[], [], [], [], [], [], [], [], []];
    const shown = this.shown[cell]!;
    for (const layout of layouts) {
      if (shown[layout] !== MINE) groups[shown[layout]!]!.push(layout);
    }
    return groups.filter((group) => group.length > 0);
  }

  private wins(layouts: readonly number[], cells: readonly number[]): number {
    if (layouts.length === 1) return 1;
    let key = 0;
    for (const layout of layouts) key += this.keys[layout]!;
    let wins = this.memo.get(key);
    if (wins === undefined) {
      wins = this.choose(layouts, this.options(layouts, cells)).wins;
      this.memo.set(key, wins);
    }
    return wins;
  }
}

/** The guess that wins the most layouts of a region under perfect play. */
export function searchEndgame(field: Field, region: Region, budget: Budget): number {
  const layouts = listLayouts(field, region, budget);
  const best = new Endgame(field, region, layouts, budget).bestCell();
  return region.cells[best ?? safestPlace(region, layouts)]!;
}

function safestPlace({ cells }: Region, layouts: readonly number[][]): number {
  const mines = cells.map(() => 0);
  for (const mined of layouts) for (const place of mined) mines[place]!++;
  return mines.indexOf(Math.min(...mines));
}
