import type { Pile } from './pile';

/** For each tile, the length of the longest chain of tiles that it holds down. */
export function depthsBeneath(pile: Pile): number[] {
  const depths: number[] = [];
  for (let tile = 0; tile < pile.size; tile++) {
    depths.push(Math.max(0, ...pile.beneath(tile).map((under) => depths[under]! + 1)));
  }
  return depths;
}

const NONE_SEEN = -1;
const OPENED = -2;

/** Quick tests that a position must pass if it can be won. */
export class Outlook {
  private readonly before: Uint8Array;
  private readonly tilesAtDepth: Int32Array;
  /** For each group: the one tile that waits for a match, or whether any has come. */
  private readonly waiting: Int32Array;

  constructor(
    private readonly pile: Pile,
    private readonly groupOf: readonly number[],
    private readonly depths: readonly number[],
  ) {
    this.before = pile.snapshot();
    this.tilesAtDepth = new Int32Array(Math.max(...depths) + 1);
    this.waiting = new Int32Array(Math.max(...groupOf) + 1);
  }

  isHopeless(tilesLeft: number): boolean {
    if (this.isTopHeavy(tilesLeft)) return true;
    this.pile.snapshot(this.before);
    const runsDry = this.runsDry(tilesLeft);
    this.pile.restore(this.before);
    return runsDry;
  }

  /** The last k moves need 2k tiles that hold down chains shorter than k. */
  private isTopHeavy(tilesLeft: number): boolean {
    const { pile, tilesAtDepth, depths } = this;
    tilesAtDepth.fill(0);
    for (let tile = 0; tile < pile.size; tile++) if (pile.has(tile)) tilesAtDepth[depths[tile]!]!++;
    for (let moves = 1, tiles = 0; tiles < tilesLeft; moves++) {
      tiles += tilesAtDepth[moves - 1]!;
      if (tiles < 2 * moves) return true;
    }
    return false;
  }

  /**
   * Takes, wave by wave, every free tile of which a match has been free. No real game is faster,
   * so the first k waves must yield the 2k tiles of the first k moves.
   */
  private runsDry(tilesLeft: number): boolean {
    const { pile, waiting, groupOf } = this;
    waiting.fill(NONE_SEEN);
    pile.listFree();
    for (let waves = 1, taken = 0, at = 0; taken < tilesLeft; waves++) {
      for (const end = pile.freedCount; at < end; at++) {
        const tile = pile.freed[at]!;
        const match = waiting[groupOf[tile]!]!;
        waiting[groupOf[tile]!] = match === NONE_SEEN ? tile : OPENED;
        if (match === NONE_SEEN) continue;
        pile.take(tile);
        if (match !== OPENED) pile.take(match);
        taken += match === OPENED ? 1 : 2;
      }
      if (taken < 2 * waves) return true;
    }
    return false;
  }
}
