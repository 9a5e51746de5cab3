import type { Random } from '@parlour/game-kit';
import { depthsBeneath, Outlook } from './outlook';
import type { Pile } from './pile';
import { runLength, type Search } from './search';

const MOST_REMEMBERED = 200_000;
const PASSES_PER_MOVE = 3;

/** A position on the current line of play, and the moves from it that are yet to be tried. */
interface Fork {
  readonly snapshot: Uint8Array;
  readonly key: string;
  readonly moves: Iterator<readonly [number, number], void>;
}

/**
 * Ranks tiles as Coffman and Graham rank jobs for two machines, which never runs short of free
 * tiles needlessly where only cover counts. Ties fall at random.
 */
function rankByUrgency(pile: Pile, depths: readonly number[], random: Random): number[] {
  const ranks = depths.map(() => 0);
  const levels: number[][] = [];
  for (const tile of random.shuffle([...depths.keys()])) (levels[depths[tile]!] ??= []).push(tile);
  let rank = 0;
  for (const level of levels) {
    const weighed = level.map((tile) => {
      const below = pile.beneath(tile).map((under) => ranks[under]!);
      below.sort((a, b) => b - a);
      // The ranks of up to four tiles, highest first, as the digits of one number.
      const weight = [0, 1, 2, 3].reduce((sum, at) => sum * (pile.size + 1) + (below[at] ?? 0), 0);
      return { tile, weight };
    });
    for (const { tile } of weighed.sort((a, b) => a.weight - b.weight)) ranks[tile] = ++rank;
  }
  return ranks;
}

function keyOf(pile: Pile): string {
  const words: number[] = [];
  for (let first = 0; first < pile.size; first += 16) {
    let word = 0;
    const end = Math.min(first + 16, pile.size);
    for (let tile = first; tile < end; tile++) word = 2 * word + Number(pile.has(tile));
    words.push(word);
  }
  return String.fromCharCode(...words);
}

/** The free tiles among which a winning move lies if there is one, most urgent first. */
function tilesWorthTrying(pile: Pile, groupOf: readonly number[], ranks: number[]): number[] {
  const free: number[] = [];
  const isHeldUp = new Uint8Array(pile.size);
  for (let tile = 0; tile < pile.size; tile++) {
    if (pile.isFree(tile)) free.push(tile);
    else if (pile.has(tile)) isHeldUp[groupOf[tile]!] = 1;
  }
  // Once all that is left of a group is free, matching it cannot be wrong.
  const safe = free.find((tile) => !isHeldUp[groupOf[tile]!]);
  if (safe !== undefined) return free.filter((tile) => groupOf[tile] === groupOf[safe]).slice(0, 2);

  // Tiles that block nothing are all alike, and a match between two of them can wait.
  const spares = new Map<number, number>();
  const blockers: number[] = [];
  for (const tile of free) {
    if (pile.blocksNothing(tile)) spares.set(groupOf[tile]!, tile);
    else blockers.push(tile);
  }
  return [...blockers.sort((a, b) => ranks[b]! - ranks[a]!), ...spares.values()];
}

function* matchesAmong(
  tiles: readonly number[],
  groupOf: readonly number[],
): Generator<[number, number], void> {
  for (const [at, tile] of tiles.entries()) {
    for (let later = at + 1; later < tiles.length; later++) {
      if (groupOf[tiles[later]!] === groupOf[tile]) yield [tile, tiles[later]!];
    }
  }
}

/**
 * Tries moves depth first, remembers the positions that lose, and restarts now and then. It suits
 * large groups, where the shape of the pile matters more than the faces. Every group must be even.
 *
 * Deals on tight layouts come from this search, so the order in which it tries moves is part of
 * generator 1.
 */
export function* searchMoves(pile: Pile, groupOf: readonly number[], random: Random): Search {
  const current = pile.snapshot();
  const depths = depthsBeneath(pile);
  const outlook = new Outlook(pile, groupOf, depths);
  const lost = new Set<string>();

  for (let run = 0; ; run++) {
    const ranks = rankByUrgency(pile, depths, random);
    const line: Fork[] = [];
    const order: number[] = [];
    pile.reset();
    for (let steps = pile.size * runLength(run); steps > 0; steps--) {
      pile.snapshot(current);
      yield PASSES_PER_MOVE * pile.size;
      pile.restore(current);
      const key = keyOf(pile);
      if (!lost.has(key) && !outlook.isHopeless(pile.size - order.length)) {
        const moves = matchesAmong(tilesWorthTrying(pile, groupOf, ranks), groupOf);
        line.push({ snapshot: pile.snapshot(), key, moves });
      }

      let move = line.at(-1)?.moves.next();
      while (move?.done) {
        if (lost.size === MOST_REMEMBERED) lost.clear();
        lost.add(line.pop()!.key);
        move = line.at(-1)?.moves.next();
      }
      if (!move) return null;

      pile.restore(line.at(-1)!.snapshot);
      order.length = 2 * (line.length - 1);
      for (const tile of move.value) pile.take(tile);
      if (order.push(...move.value) === pile.size) return order;
    }
  }
}
