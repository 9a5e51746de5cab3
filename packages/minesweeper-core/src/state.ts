import { defineState, ok, refuse, type Result } from '@parlour/game-kit';
import type { Board } from './board';
import { countSymbol, type Cell } from './grid';
import type { Rules } from './options';
import { findContradiction } from './position';

declare const opaque: unique symbol;

/** A game, mines included. It is plain data that never changes; read it through `view`. */
export interface GameState {
  readonly [opaque]: 'minesweeper';
}

/** Whether the game goes on, and if not, how it ended. */
export type GameStatus = 'playing' | 'won' | 'lost';

/** The inside of a `GameState`. */
export interface Game {
  readonly rules: Rules;
  readonly seed: string;
  /** Null until the first reveal lays the mines. */
  readonly board: Board | null;
  /** The reveal that laid the mines. A given board has none. */
  readonly start: Cell | null;
  /** Numbers, `.`, `F`, `Q` and `X`. Successive states share the rows that did not change. */
  readonly rows: readonly string[];
  readonly flags: number;
  readonly safeLeft: number;
  readonly exploded: boolean;
}

export const { isState, seal, unseal } = defineState<GameState, Game>(
  ({ exploded }) => exploded !== undefined,
);

/** Completes a game from rows of the right size that came from outside, if its board bears them out. */
export function restoreGame<Code extends string>(
  parts: Pick<Game, 'rules' | 'seed' | 'board' | 'start' | 'rows'>,
  code: Code,
): Result<GameState, Code> {
  const { rules, board, rows } = parts;
  const wrong = board && findContradiction(rows, board);
  if (wrong) {
    return refuse(code, `What is shown at (${wrong.x}, ${wrong.y}) does not match the board.`);
  }
  const flags = countSymbol(rows, 'F');
  const explosions = countSymbol(rows, 'X');
  const unrevealed = flags + explosions + countSymbol(rows, '.') + countSymbol(rows, 'Q');
  const safeLeft = unrevealed - rules.mines;
  return ok(seal({ ...parts, flags, safeLeft, exploded: explosions > 0 }));
}

/** Whether the game goes on, is won or is lost. */
export function status(state: GameState): GameStatus {
  const { exploded, safeLeft } = unseal(state);
  if (exploded) return 'lost';
  return safeLeft === 0 ? 'won' : 'playing';
}

/** The game's seed, given or drawn. With the first cell it tells where the mines are. */
export function seedOf(state: GameState): string {
  return unseal(state).seed;
}

/** Where the mines lie, or `undefined` until the first reveal has laid them. */
export function boardOf(state: GameState): Board | undefined {
  const { board } = unseal(state);
  return board ? { ...board, rows: board.rows.slice() } : undefined;
}
