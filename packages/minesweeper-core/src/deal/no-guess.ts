import type { Random } from '@parlour/game-kit';
import type { Budget } from '../budget';
import type { Cell, Size } from '../grid';
import { Deducer, UNKNOWN } from './deducer';
import { Tells } from './tells';

// Generator 1. Shared links depend on every number and every draw in this folder: to improve on it,
// add a generator 2.

/** Mines move only a short way, so no part of the board ends up denser than another. */
const REACH = 2;
// After so many fruitless tries in a row, a repair may…
const TRIES_BEFORE_WIDENING = 512;
const TRIES_BEFORE_TOUCHING_KNOWN_CELLS = 100;
const TRIES_BEFORE_DRIFTING = 600;
const TRIES_BEFORE_IGNORING_TELLS = 3000;
/** Each replay that fails tolerates a little more, so that the most crowded boards still succeed. */
const ALLOWANCE_PER_REPLAY = 1 / 8;
const REPLAYS_BEFORE_WIDENING = 200;

/**
 * Turns a random layout into one that logic clears from `start`. Wherever the logic stops, a mine
 * nearby is moved so that it goes on. A move can undermine an earlier deduction, so the board is
 * accepted only once a replay from the first click needs no repair.
 */
export function removeGuesses(
  size: Size,
  mask: Uint8Array,
  start: Cell,
  random: Random,
  budget: Budget,
): Uint8Array {
  const board = new Deducer(size, mask, budget);
  const tells = new Tells(board);

  const within = (center: number, reach: number, side: number): number => {
    const first = Math.max(center - reach, 0);
    return first + random.int(Math.min(center + reach + 1, side) - first);
  };
  const pickNear = (at: number, reach: number): number | undefined => {
    const center = board.cellOf(at);
    const x = within(center.x, reach, size.width);
    const y = within(center.y, reach, size.height);
    const isInOpening = Math.abs(x - start.x) <= 1 && Math.abs(y - start.y) <= 1;
    return isInOpening ? undefined : board.indexOf({ x, y });
  };

  const repair = (replays: number): void => {
    const allowance = replays * ALLOWANCE_PER_REPLAY;
    const reach = REACH + Math.floor(replays / REPLAYS_BEFORE_WIDENING);
    const unknownBefore = board.unknown;
    for (let tries = 0; board.unknown === unknownBefore && !board.isCleared; tries++) {
      budget.spend(1);
      const stuck = board.pickStuckCell(random);
      const other = pickNear(stuck, reach + Math.floor(tries / TRIES_BEFORE_WIDENING));
      if (other === undefined || board.mine[other] === board.mine[stuck]) continue;
      if (board.state[other] !== UNKNOWN && tries < TRIES_BEFORE_TOUCHING_KNOWN_CELLS) continue;
      const from = board.mine[stuck] ? stuck : other;
      const to = from === stuck ? other : stuck;
      if (tries < TRIES_BEFORE_IGNORING_TELLS && !tells.allows(from, to, allowance)) continue;

      tells.record(from, to);
      board.moveMine(from, to);
      if (board.unknown === unknownBefore && tries < TRIES_BEFORE_DRIFTING) {
        tells.record(to, from);
        board.moveMine(to, from);
      }
    }
  };

  for (let replays = 0; ; replays++) {
    board.playFrom(start);
    if (board.isCleared) return board.mask();
    while (!board.isCleared) repair(replays);
  }
}
