import { ok, refuse, type Result } from '@parlour/game-kit';
import type { Cell } from '../grid';
import type { Position } from '../position';
import type { Field } from './field';
import { chooseGuess } from './guess/choose-guess';
import { Odds } from './guess/odds';
import { solve, type SolverErrorCode, type SolverOptions } from './solve';

/** What to reveal next. */
export interface Reveals {
  /** Every cell that is proven safe, flagged or not; failing that, the one best guess. */
  readonly cells: readonly Cell[];
  readonly certain: boolean;
}

const OPENING_INSET = 3;

/** A corner is likeliest to open by luck; a promised opening does more good further in. */
function firstCell(position: Position): Cell {
  if (!('firstClick' in position) || position.firstClick !== 'opening') return { x: 0, y: 0 };
  const inset = (side: number): number => Math.min(OPENING_INSET, side >> 2);
  return { x: inset(position.width), y: inset(position.height) };
}

export function bestGuess(position: Position, odds: Odds, stepsLeft: number): Cell {
  const isUntouched = odds.field.unknown === position.width * position.height;
  return isUntouched ? firstCell(position) : odds.field.cellOf(chooseGuess(odds, stepsLeft));
}

/** A finished view is refused, and so is a position in which only mines are left. */
export function refuseFinished(
  position: Position,
  field: Field,
): Result<never, 'game-over'> | undefined {
  if ('status' in position && position.status === 'lost') {
    return refuse('game-over', 'This game is lost. Ask about the view before its last move.');
  }
  if (field.unknown > 0 || field.safe.length > 0) return undefined;
  return refuse('game-over', 'Every safe cell is revealed already.');
}

function safeCells(field: Field): Result<Reveals, never> | undefined {
  if (field.safe.length === 0) return undefined;
  const cells = field.safe.sort((a, b) => a - b).map((at) => field.cellOf(at));
  return ok({ cells, certain: true });
}

/** A strong player's next move, from what it can see alone. The same position gets the same answer. */
export function nextReveals(
  position: Position,
  options: SolverOptions = {},
): Result<Reveals, SolverErrorCode | 'game-over'> {
  return solve(
    position,
    options,
    (field, counted, budget) => {
      const odds = new Odds(field, counted);
      return (
        refuseFinished(position, field) ??
        safeCells(field) ??
        ok({ cells: [bestGuess(position, odds, budget.left)], certain: false })
      );
    },
    (field) => refuseFinished(position, field) ?? safeCells(field),
  );
}
