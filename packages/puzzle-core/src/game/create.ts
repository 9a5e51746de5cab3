import { ok, type Result } from '@parlour/game-kit';
import { createCut } from '../cut/create-cut';
import { dealClassic } from './classic-board';
import { planGame, type GameOptions, type CreateErrorCode } from './options';
import { seal, type GameState } from './puzzle';
import { scatter } from './scatter';

/** Cuts a picture and lays the pieces out. The same options and seed give the same game. */
export function createGame(options: GameOptions): Result<GameState, CreateErrorCode> {
  const planned = planGame(options);
  if (!planned.ok) return planned;
  const plan = planned.value;
  return ok(seal(plan.classic ? dealClassic(plan) : scatter(createCut(plan), plan)));
}
