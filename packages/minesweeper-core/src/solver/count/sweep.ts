import type { Random } from '@parlour/game-kit';
import type { Budget } from '../../budget';
import type { Graph } from './graph';
import { drawWeighted } from './draw';
import { addDot, addOne, addScaled, allocate, share, type Address } from './wide';

/** One number for each count of mines from `fewest` up. */
export interface Series {
  readonly fewest: number;
  readonly length: number;
  readonly first: Address;
}

/** `WAYS[n][k]`: the ways to put k mines into a box of n cells. */
const WAYS = [
  [1],
  [1, 1],
  [1, 2, 1],
  [1, 3, 3, 1],
  [1, 4, 6, 4, 1],
  [1, 5, 10, 10, 5, 1],
  [1, 6, 15, 20, 15, 6, 1],
  [1, 7, 21, 35, 35, 21, 7, 1],
  [1, 8, 28, 56, 70, 56, 28, 8, 1],
];
/** Stored numbers are charged for well above their time, so that the budget bounds memory too. */
const STEPS_PER_NUMBER = 25;
const DEAD_END = -1;

/** Counts one frontier's layouts by their number of mines, then shares them out among its boxes. */
export class Sweep {
  /** The frontier's layouts. */
  readonly layouts: Series;
  // For each node: the fewest mines on a path to it, how many counts there are, and where they lie.
  private readonly fewest: number[] = [];
  private readonly lengths: number[] = [];
  private readonly offsets: number[] = [];
  private readonly size: number;
  private readonly forward: Address;

  constructor(
    private readonly graph: Graph,
    budget: Budget,
  ) {
    const { boxes, firstEdge, from, to, mines, nodes } = graph;
    const { fewest, lengths, offsets } = this;
    this.measureNodes();
    let size = 0;
    for (let node = 0; node < nodes; node++) {
      offsets.push(size);
      size += Math.max(lengths[node]!, 0);
    }
    budget.spend(size * STEPS_PER_NUMBER);
    this.size = size;
    this.forward = allocate(size);

    addOne(this.forward);
    for (let step = 0; step < boxes.length; step++) {
      const ways = WAYS[boxes[step]!.cells.length]!;
      for (let edge = firstEdge[step]!; edge < firstEdge[step + 1]!; edge++) {
        if (lengths[to[edge]!] === DEAD_END) continue;
        const source = from[edge]!;
        const target = this.forward + this.landing(edge);
        addScaled(target, this.forward + offsets[source]!, lengths[source]!, ways[mines[edge]!]!);
      }
    }
    const last = nodes - 1;
    const first = this.forward + offsets[last]!;
    this.layouts = { fewest: fewest[last]!, length: lengths[last]!, first };
  }

  private measureNodes(): void {
    const { from, to, mines, nodes } = this.graph;
    const { fewest, lengths } = this;
    for (let node = 0; node < nodes; node++) {
      fewest.push(0);
      lengths.push(DEAD_END);
    }
    lengths[nodes - 1] = 0;
    for (let edge = from.length - 1; edge >= 0; edge--) {
      if (lengths[to[edge]!] !== DEAD_END) lengths[from[edge]!] = 0;
    }
    lengths[0] = 1;
    for (let edge = 0; edge < from.length; edge++) {
      const target = to[edge]!;
      if (lengths[target] === DEAD_END) continue;
      let low = fewest[from[edge]!]! + mines[edge]!;
      let high = low + lengths[from[edge]!]!;
      if (lengths[target]! > 0) {
        low = Math.min(low, fewest[target]!);
        high = Math.max(high, fewest[target]! + lengths[target]!);
      }
      fewest[target] = low;
      lengths[target] = high - low;
    }
  }

  /** The offset at which an edge carries its source's first count into its target. */
  private landing(edge: number): number {
    const { from, to, mines } = this.graph;
    const target = to[edge]!;
    return this.offsets[target]! + this.fewest[from[edge]!]! + mines[edge]! - this.fewest[target]!;
  }

  /** `weights` says, beside `layouts`, in how many ways the rest of the board completes each count. */
  setProbabilities(weights: Address): void {
    const { boxes, firstEdge, from, to, mines, nodes } = this.graph;
    const { lengths, offsets, forward } = this;
    const backward = allocate(this.size);
    addScaled(backward + offsets[nodes - 1]!, weights, this.layouts.length, 1);
    for (let step = boxes.length - 1; step >= 0; step--) {
      const box = boxes[step]!;
      const cells = box.cells.length;
      const ways = WAYS[cells]!;
      const byCount = allocate(cells + 3);
      for (let edge = firstEdge[step]!; edge < firstEdge[step + 1]!; edge++) {
        if (lengths[to[edge]!] === DEAD_END) continue;
        const source = from[edge]!;
        const onward = backward + this.landing(edge);
        addScaled(backward + offsets[source]!, onward, lengths[source]!, ways[mines[edge]!]!);
        addDot(byCount + mines[edge]!, forward + offsets[source]!, onward, lengths[source]!);
      }
      const mined = byCount + cells + 1;
      const clear = mined + 1;
      for (let count = 0; count <= cells; count++) {
        addScaled(mined, byCount + count, 1, ways[count]! * count);
        addScaled(clear, byCount + count, 1, ways[count]! * (cells - count));
      }
      box.probability = share(mined, clear);
    }
  }

  /** Draws one of the layouts that have `total` mines, each as likely as another, into `mined`. */
  draw(total: number, random: Random, mined: number[]): void {
    const { boxes, firstEdge, from, to, mines, nodes } = this.graph;
    let node = nodes - 1;
    for (let step = boxes.length - 1; step >= 0; step--) {
      const { cells } = boxes[step]!;
      const edges: number[] = [];
      const weights = allocate(firstEdge[step + 1]! - firstEdge[step]!);
      for (let edge = firstEdge[step]!; edge < firstEdge[step + 1]!; edge++) {
        const source = from[edge]!;
        const place = total - mines[edge]! - this.fewest[source]!;
        if (to[edge] !== node || place < 0 || place >= this.lengths[source]!) continue;
        const count = this.forward + this.offsets[source]! + place;
        addScaled(weights + edges.length, count, 1, WAYS[cells.length]![mines[edge]!]!);
        edges.push(edge);
      }
      const edge = edges[drawWeighted(weights, edges.length, random)]!;
      mined.push(...random.shuffle([...cells]).slice(0, mines[edge]));
      total -= mines[edge]!;
      node = from[edge]!;
    }
  }
}
