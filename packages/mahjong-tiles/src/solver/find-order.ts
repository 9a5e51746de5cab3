import { Random } from '@parlour/game-kit';
import { searchMoves } from '../board/move-search';
import type { Pile } from '../board/pile';
import { race, type Budget, type Search } from '../board/search';
import { searchPairings } from './pairing-search';
import { Playouts } from './playouts';

const OPENING_PLAYOUTS = 32;
/** Beyond this, the ways to pair up a group are too many to list. */
const LARGEST_PAIRED_GROUP = 64;

/**
 * The tiles in an order that clears the pile, null if there is none, or undefined if the budget
 * ends first. Groups are numbered from 0, without gaps.
 */
export function findOrder(
  pile: Pile,
  groupOf: readonly number[],
  budget: Budget,
): number[] | null | undefined {
  const sizes: number[] = [];
  for (const group of groupOf) sizes[group] = (sizes[group] ?? 0) + 1;
  if (sizes.some((size) => size % 2 === 1)) return null;

  const random = Random.fromSeed('solver');
  const playouts = new Playouts(pile, groupOf, sizes, random);
  const allowance = Math.min(budget.left, OPENING_PLAYOUTS * playouts.cost);
  const opening = { left: allowance };
  const order = race([playouts.search()], opening);
  budget.left -= allowance - opening.left;
  if (order) return order;

  const largest = Math.max(...sizes);
  const searches: Search[] = [];
  if (largest <= LARGEST_PAIRED_GROUP) {
    searches.push(searchPairings(pile, playouts.groupsInBestOrder()));
  }
  // With larger groups, each method is quick where the others are slow.
  if (largest > 4) searches.push(searchMoves(pile, groupOf, random), playouts.search());
  return race(searches, budget);
}
