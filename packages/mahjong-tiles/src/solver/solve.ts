import {
  checkBudget,
  checkOptions,
  describeValue,
  ok,
  refuse,
  type Result,
} from '@parlour/game-kit';
import type { LayoutErrorCode, Pair } from '../board/layout';
import { Pile } from '../board/pile';
import type { Budget } from '../board/search';
import { findOrder } from './find-order';
import { checkPosition, type Position } from './position';

/** Options of `solve`, `hint` and `lastWinnable`. */
export interface SolverOptions {
  /** The most work to do, roughly in tiles handled. The default, 100 million, is some seconds. */
  readonly budget?: number;
}

/** The verdict on a position. */
export interface Solution {
  readonly winnable: boolean;
  /** The pairs of slots that clear the board, in order. Empty if it cannot be won. */
  readonly moves: Pair[];
}

/** Why there is no verdict. */
export type SolverErrorCode =
  LayoutErrorCode | 'invalid-position' | 'invalid-options' | 'budget-exceeded';

const DEFAULT_BUDGET = 100_000_000;

function budgetOf(options: SolverOptions): Result<Budget, 'invalid-options'> {
  const names = checkOptions(options, ['budget']);
  if (!names.ok) return names;
  const budget = checkBudget(options.budget ?? DEFAULT_BUDGET);
  return budget.ok ? ok({ left: budget.value }) : budget;
}

function solveWithin(position: Position, budget: Budget): Result<Solution, SolverErrorCode> {
  const checked = checkPosition(position);
  if (!checked.ok) return checked;
  const { slots, groups: labels, cover } = checked.value;
  const pile = new Pile(slots, cover, (slot) => labels[slot] !== null);
  if (pile.size === 0) return ok({ winnable: true, moves: [] });

  const numbers = new Map<unknown, number>();
  const groupOf = pile.slotOf.map((slot) => {
    if (!numbers.has(labels[slot])) numbers.set(labels[slot], numbers.size);
    return numbers.get(labels[slot])!;
  });
  const order = findOrder(pile, groupOf, budget);
  if (order === undefined) {
    return refuse('budget-exceeded', 'The budget ran out before a verdict. Pass a larger one.');
  }
  return ok({ winnable: order !== null, moves: pile.toPairs(order ?? []) });
}

/** Decides exactly whether a position can be won without a shuffle, and if so, how. */
export function solve(
  position: Position,
  options: SolverOptions = {},
): Result<Solution, SolverErrorCode> {
  const budget = budgetOf(options);
  return budget.ok ? solveWithin(position, budget.value) : budget;
}

/** A pair after which the game can still be won, or null if it is already lost or over. */
export function hint(
  position: Position,
  options: SolverOptions = {},
): Result<Pair | null, SolverErrorCode> {
  const solution = solve(position, options);
  return solution.ok ? ok(solution.value.moves[0] ?? null) : solution;
}

/**
 * Of a game's positions, oldest first, the index of the last that can be won, or null if none can.
 * The budget covers the whole call.
 */
export function lastWinnable(
  positions: readonly Position[],
  options: SolverOptions = {},
): Result<number | null, SolverErrorCode> {
  if (!Array.isArray(positions)) {
    return refuse('invalid-position', `Pass a list of positions, not ${describeValue(positions)}.`);
  }
  const budget = budgetOf(options);
  if (!budget.ok) return budget;
  // Not a bisection: a shuffle can make a lost game winnable again.
  for (let index = positions.length - 1; index >= 0; index--) {
    const solution = solveWithin(positions[index], budget.value);
    if (!solution.ok) return solution;
    if (solution.value.winnable) return ok(index);
  }
  return ok(null);
}
