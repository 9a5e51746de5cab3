import { checkOptions, ok, refuse, resolveSeed, type Result } from '@parlour/game-kit';
import { checkBoard, type Board } from './board';
import type { Size } from './grid';
import { resolveRules, type GameOptions, type Rules } from './options';
import { checkPosition } from './position';
import { restoreGame, seal, type GameState } from './state';

/** Why a game could not be created. */
export type CreateErrorCode =
  | 'invalid-options'
  | 'invalid-seed'
  | 'invalid-board'
  | 'invalid-position'
  | 'too-many-mines'
  | 'too-large';

const DEALING_OPTIONS = ['preset', 'width', 'height', 'mines', 'firstClick', 'noGuess'];
const OPTIONS = [...DEALING_OPTIONS, 'seed', 'generator', 'budget', 'board', 'position'];

function hiddenRows({ width, height }: Size): string[] {
  return new Array<string>(height).fill('.'.repeat(width));
}

function startingRows(position: unknown, board: Board): Result<string[], CreateErrorCode> {
  if (position === undefined) return ok(hiddenRows(board));
  const checked = checkPosition(position, 'invalid-position');
  if (!checked.ok) return checked;
  const { width, height, mines, rows } = checked.value;
  if (width !== board.width || height !== board.height || mines !== board.mines) {
    return refuse('invalid-position', 'The position and the board differ in size or in mines.');
  }
  // What only a lost game shows is covered again, so that it can be played on.
  return ok(rows.map((row) => row.replace(/[*X]/g, '.').replaceAll('W', 'F')));
}

function gameOnBoard(
  options: Record<string, unknown>,
  seed: string,
): Result<GameState, CreateErrorCode> {
  const clash = DEALING_OPTIONS.find((name) => (options[name] ?? false) !== false);
  if (clash) {
    return refuse('invalid-options', `A given board is played as it is, so leave out ${clash}.`);
  }
  const board = checkBoard(options.board, 'invalid-board');
  if (!board.ok) return board;
  const { width, height, mines } = board.value;
  const rules = resolveRules({ width, height, mines, firstClick: 'safe' });
  if (!rules.ok) return rules;
  const rows = startingRows(options.position, board.value);
  if (!rows.ok) return rows;
  const parts = { rules: rules.value, seed, board: board.value, start: null, rows: rows.value };
  return restoreGame(parts, 'invalid-position');
}

function undealtGame(rules: Rules, seed: string): GameState {
  const rows = hiddenRows(rules);
  const safeLeft = rules.width * rules.height - rules.mines;
  return seal({ rules, seed, board: null, start: null, rows, flags: 0, safeLeft, exploded: false });
}

/** Starts a game. Unless a `board` is given, the mines are laid by the first reveal. */
export function createGame(options: GameOptions = {}): Result<GameState, CreateErrorCode> {
  const given = checkOptions(options, OPTIONS);
  if (!given.ok) return given;
  const seed = resolveSeed(options.seed);
  if (!seed.ok) return seed;
  if (options.board !== undefined) return gameOnBoard(given.value, seed.value);
  if (options.position !== undefined) {
    return refuse('invalid-options', 'A position needs a board: sampleBoard in /solver deals one.');
  }
  const rules = resolveRules(given.value);
  return rules.ok ? ok(undealtGame(rules.value, seed.value)) : rules;
}
