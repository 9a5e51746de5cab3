import type { Pile } from '../board/pile';
import type { Search } from '../board/search';
import { ChoiceSolver } from './choice-solver';
import { listPairings, type Pairings } from './pairings';

/**
 * Plays with a set of allowed pairings: a free tile leaves as soon as a tile that it may pair with
 * is free or has left. With one partner a tile, that is the real game, in which the order of moves
 * is irrelevant. With more it is optimistic, so if it gets stuck, every real game among them does.
 */
class OptimisticPlay {
  /** Tiles handled so far. */
  work = 0;
  readonly isAllowed: Uint8Array;
  readonly order: number[] = [];
  private readonly stuck: Uint8Array;

  constructor(
    private readonly pile: Pile,
    private readonly pairings: Pairings,
  ) {
    this.isAllowed = new Uint8Array(pairings.tilesOf.length);
    this.stuck = pile.snapshot();
  }

  clearsFromStart(): boolean {
    this.pile.reset();
    this.order.length = 0;
    return this.playOn();
  }

  /** Once stuck: allows one more option, unless that would clear the pile. */
  allowIfStillStuck(option: number): boolean {
    const { pile, order } = this;
    const tiles = this.pairings.tilesOf[option]!;
    this.isAllowed[option] = 1;
    pile.freedCount = 0;
    for (let at = 0; at < tiles.length; at++) {
      if (pile.isFree(tiles[at]!) && pile.isFreeOrTaken(tiles[at ^ 1]!)) {
        pile.freed[pile.freedCount++] = tiles[at]!;
      }
    }
    if (pile.freedCount === 0) return true;

    const taken = order.length;
    pile.snapshot(this.stuck);
    if (!this.playOn()) return true;
    pile.restore(this.stuck);
    order.length = taken;
    this.isAllowed[option] = 0;
    return false;
  }

  private playOn(): boolean {
    const { pile, isAllowed, order } = this;
    for (let next = 0; next < pile.freedCount; next++) {
      const tile = pile.freed[next]!;
      const matches = this.pairings.matchesOf[tile]!;
      this.work += 1 + (matches.length >> 4);
      for (let at = 0; at < matches.length; at += 2) {
        const match = matches[at]!;
        if (!isAllowed[matches[at + 1]!] || !pile.isFreeOrTaken(match)) continue;
        if (pile.has(tile)) this.take(tile);
        if (pile.has(match)) this.take(match);
      }
    }
    return order.length === pile.size;
  }

  private take(tile: number): void {
    this.pile.take(tile);
    this.order.push(tile);
  }
}

/**
 * Guesses who pairs with whom, and plays that out. When the game gets stuck, it finds a minimal set
 * of other pairings of which any win must use one, and learns that. Every group must be even.
 */
export function* searchPairings(pile: Pile, groups: readonly (readonly number[])[]): Search {
  yield groups.reduce((cost, group) => cost + group.length ** 2, 0);
  const pairings = listPairings(groups, pile.size);
  const optionCount = pairings.tilesOf.length;
  const solver = new ChoiceSolver(pairings.choices, optionCount);
  const play = new OptimisticPlay(pile, pairings);

  for (;;) {
    const outcome = solver.advance();
    if (outcome === 'impossible') return null;
    if (outcome === 'complete') {
      for (let option = 0; option < optionCount; option++) {
        play.isAllowed[option] = solver.isRejected(option) ? 0 : 1;
      }
      if (play.clearsFromStart()) return play.order;
      // Excusing the latest guesses first lays the blame on the earliest, for the longest jump back.
      const waysOut = solver.rejectedByGuess().filter((option) => !play.allowIfStillStuck(option));
      if (!solver.requireOneOf(waysOut)) return null;
      play.work += optionCount;
    }
    yield solver.work + play.work;
    solver.work = play.work = 0;
  }
}
