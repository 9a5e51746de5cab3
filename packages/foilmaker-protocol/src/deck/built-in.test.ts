import { expect, test } from 'vitest';
import { checkField, unwrap } from '../index';
import { builtInCards, parseDeck } from './index';

const cards = builtInCards();

test('there are 500 cards or more, and no word or clue comes twice', () => {
  expect(cards.length).toBeGreaterThanOrEqual(500);
  expect(new Set(cards.flatMap(({ clue, answer }) => [clue, answer])).size).toBe(2 * cards.length);
});

test('no clue holds the start of its word', () => {
  expect(
    cards.filter(({ clue, answer }) => clue.toLowerCase().includes(answer.slice(0, 5))),
  ).toEqual([]);
});

test('every card can be sent to a classic client and saved as a WordleDeck', () => {
  expect(
    cards.filter(({ clue, answer }) => !checkField(clue).ok || !/^[a-z]+$/.test(answer)),
  ).toEqual([]);
  const deck = unwrap(parseDeck(cards.map(({ clue, answer }) => `${clue} : ${answer}`).join('\n')));
  expect(deck).toEqual({ format: 'wordle-deck', cards, warnings: [] });
});
