import { describeValue, ok, refuse, type Result } from '@parlour/game-kit';
import { chooseGrid } from '../game/choose-grid';
import { createGame } from '../game/create';
import type { OptionsErrorCode } from '../game/options';
import { isGameState, type GameState } from '../game/puzzle';
import { clamp, type Size } from '../geometry';
import type { MountOptions } from './handle';

const DEFAULT_PIECES = 48;

function checkState(state: unknown): Result<GameState, 'invalid-options'> {
  if (isGameState(state)) return ok(state);
  const found = describeValue(state);
  return refuse(
    'invalid-options',
    `The state is the value of createGame or loadGame, not ${found}.`,
  );
}

/** The game that the options ask for, scattered to the viewport's proportions. */
export function firstState(
  options: MountOptions,
  { width, height }: Size,
  viewport: Size | undefined,
): Result<GameState, OptionsErrorCode> {
  const { state, preset, columns, rows, pieces = DEFAULT_PIECES, cut } = options;
  if (state !== undefined) return checkState(state);
  if (preset !== undefined) return createGame({ ...options, preset });
  const grid =
    columns === undefined && rows === undefined
      ? chooseGrid({ width, height, pieces, cut })
      : ok({ columns: columns!, rows: rows! });
  if (!grid.ok) return grid;
  const aspect = options.aspect ?? (viewport && clamp(viewport.width / viewport.height, 0.25, 4));
  return createGame({ ...options, preset, ...grid.value, width, height, aspect });
}
