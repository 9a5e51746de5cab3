import {
  describeValue,
  isIntegerIn,
  isRecord,
  ok,
  Random,
  refuse,
  refuseState,
  type Result,
} from '@parlour/game-kit';
import type { Pair } from '../board/layout';
import { matches, tileName } from '../tiles';
import { dealWinnable } from './dealer';
import { isState, pileOf, seal, unseal, type Game, type GameState } from './state';
import type { GameEvent, Move, MoveErrorCode, MoveOutcome } from './types';
import { describePair, status } from './view';

type Step = Result<{ game: Game; event: GameEvent }, MoveErrorCode>;

function isPair(value: unknown, slotCount: number): value is Pair {
  if (!Array.isArray(value) || value.length !== 2 || value[0] === value[1]) return false;
  return isIntegerIn(value[0], 0, slotCount - 1) && isIntegerIn(value[1], 0, slotCount - 1);
}

export function match(game: Game, slots: unknown): Step {
  const count = game.tiles.length;
  if (!isPair(slots, count)) {
    return refuse('invalid-move', `A match takes two different slots from 0 to ${count - 1}.`);
  }
  const pile = pileOf(game);
  for (const slot of slots) {
    const tile = pile.slotOf.indexOf(slot);
    if (tile < 0) return refuse('empty-slot', `The tile in slot ${slot} has left the board.`);
    if (pile.isFree(tile)) continue;
    const cause = pile.isCovered(tile) ? 'has a tile on top of it' : 'has tiles on both sides';
    return refuse('tile-blocked', `${tileName(game.tiles[slot]!)} is blocked: it ${cause}.`);
  }
  const pair = describePair(game, slots);
  if (!matches(...pair.tiles)) {
    return refuse('tiles-differ', `${pair.tiles.map(tileName).join(' and ')} do not match.`);
  }
  return ok({
    game: { ...game, removed: [...game.removed, [slots[0], slots[1]]] },
    event: { type: 'matched', ...pair },
  });
}

function shuffle(game: Game): Step {
  const random = Random.fromSeed(game.seed, `mahjong shuffle ${game.shuffles}`);
  const tiles = dealWinnable(pileOf(game), game.tiles, random);
  if (tiles === null) {
    return refuse(
      'no-winnable-shuffle',
      'No shuffle can help: however these tiles are arranged, one is trapped under its match. Undo instead.',
    );
  }
  if (!tiles) {
    return refuse('budget-exceeded', 'A long search found no shuffle that helps. Undo instead.');
  }
  return ok({ game: { ...game, tiles, shuffles: game.shuffles + 1 }, event: { type: 'shuffled' } });
}

/** Removes a pair, or shuffles what is left so that it can be won. */
export function applyMove(state: GameState, move: Move): Result<MoveOutcome, MoveErrorCode> {
  if (!isState(state)) return refuseState(state);
  const game = unseal(state);
  if (!isRecord(move) || (move.type !== 'match' && move.type !== 'shuffle')) {
    const found = describeValue(isRecord(move) ? (move as { type: unknown }).type : move);
    return refuse('invalid-move', `A move has the type "match" or "shuffle", not ${found}.`);
  }
  if (2 * game.removed.length === game.tiles.length) {
    return refuse('game-over', 'The board is clear. Start a new game.');
  }
  const step = move.type === 'match' ? match(game, move.slots) : shuffle(game);
  if (!step.ok) return step;
  const next = seal(step.value.game);
  const outcome = status(next);
  const events = [step.value.event];
  if (outcome !== 'playing') events.push({ type: outcome });
  return ok({ state: next, events });
}
