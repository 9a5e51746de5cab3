import { countCards, lowBit } from '../../engine/card-set';
import { NO_HAND } from '../../engine/power';
import { Playout } from '../playout';
import type { PastMove, Position } from '../position';

/** One past decision. */
export interface Clue extends PastMove {
  /** The table at the time. Each seat holds just the cards that it has played since. */
  readonly before: Playout;
}

/** Plays the history again, to find each decision's setting. */
export function readClues({ game: now, past }: Position): Clue[] {
  const clues: Clue[] = [];
  const earlier = new Playout(now.book);
  now.counts.forEach((count, seat) => (earlier.counts[seat] = count));
  for (const { seat, low, high } of past) {
    earlier.lows[seat]! |= low;
    earlier.highs[seat]! |= high;
    earlier.counts[seat]! += countCards(low, high);
  }
  past.forEach((move, at) => {
    // A history written by hand may have gaps, and what follows one tells nothing.
    if (at > 0 && move.seat !== earlier.turn) return;
    if (move.power === NO_HAND && earlier.table === NO_HAND) return;
    earlier.turn = move.seat;
    earlier.opening = at === 0 && (move.low & lowBit(0)) !== 0;
    if (!earlier.opening || now.book.rules.opening !== 'automatic') {
      clues.push({ ...move, before: earlier.copy() });
    }
    earlier.play(move.low, move.high, move.power);
  });
  return clues;
}
