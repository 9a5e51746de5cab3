import { ok, Random, refuse, resolveSeed, type Result, type Seed } from '@parlour/game-kit';
import type { GameView, PlayerMove } from './types';

/** The moves open to the view's seat. Of the endless possible lies, it lists `lie-for-me`. */
export function legalMoves(view: GameView): readonly PlayerMove[] {
  const { you, round, phase } = view;
  if (!you?.playing || view.pausedAt !== null) return [];
  const { seat } = you;
  if (view.players.some((player) => player.seat === seat && player.done)) return [];
  if (phase === 'suggesting') return [{ type: 'lie-for-me', seat, round }];
  return view.options.map(({ id }) => ({ type: 'choose', seat, round, option: id }));
}

/** A bot's move: it lets the house lie for it, then guesses. It sees no more than a player does. */
export function chooseMove(
  view: GameView,
  options: { readonly seed?: Seed } = {},
): Result<PlayerMove, 'not-your-turn' | 'invalid-seed'> {
  const seed = resolveSeed(options.seed);
  if (!seed.ok) return seed;
  const moves = legalMoves(view);
  if (moves.length === 0) return refuse('not-your-turn', 'This seat has no move to make now.');
  const others = moves.filter((_, index) => view.options[index]?.text !== view.you?.lie);
  const random = Random.fromSeed(seed.value, `bot ${view.stage} ${view.you?.seat}`);
  return ok(random.pick(others.length > 0 ? others : moves));
}
