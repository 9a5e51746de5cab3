import { ok, refuse, refuseState, type Result } from '@parlour/game-kit';
import { chooseGrid } from '../game/choose-grid';
import { createGame } from '../game/create';
import type { CreateErrorCode } from '../game/options';
import { isState, type GameState } from '../game/puzzle';
import { clamp, type Size } from '../geometry';
import type { MountOptions } from './handle';

const DEFAULT_PIECES = 48;

function checkState(state: unknown): Result<GameState, 'invalid-options'> {
  return isState(state) ? ok(state) : refuse('invalid-options', refuseState(state).error.message);
}

/** The game that the options ask for, scattered to the viewport's proportions. */
export function firstState(
  options: MountOptions,
  { width, height }: Size,
  viewport: Size | undefined,
): Result<GameState, CreateErrorCode> {
  const { state, preset, columns, rows, pieces = DEFAULT_PIECES, cut } = options;
  if (state !== undefined) return checkState(state);
  const { seed, rotation, snap, generator } = options;
  const game = { columns, rows, cut, seed, rotation, snap, generator };
  if (preset !== undefined) return createGame({ ...game, preset });
  const grid =
    columns === undefined && rows === undefined
      ? chooseGrid({ width, height, pieces, cut })
      : ok({ columns: columns!, rows: rows! });
  if (!grid.ok) return grid;
  const aspect = options.aspect ?? (viewport && clamp(viewport.width / viewport.height, 0.25, 4));
  return createGame({ ...game, ...grid.value, width, height, aspect });
}
