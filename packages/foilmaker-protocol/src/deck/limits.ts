import { refuse, type Result } from '@parlour/game-kit';

/** The most that a deck may hold. `clue` and `answer` are in UTF-16 code units. */
export const DECK_LIMITS = /* @__PURE__ */ Object.freeze({
  cards: 5000,
  bytes: 1_048_576,
  clue: 500,
  answer: 200,
});

/** Leaves room for cells with line breaks, and bounds the work on a file that is no deck. */
export const MOST_LINES = 20_000;

/** Clues and answers are looked for in this many columns. */
export const MOST_COLUMNS = 64;

export function refuseCount(count: number, things: string): Result<never, 'too-large'> {
  const [found, limit] = [count, DECK_LIMITS.cards].map((number) => number.toLocaleString('en'));
  return refuse('too-large', `This deck has ${found} ${things}; the limit is ${limit} cards.`);
}
