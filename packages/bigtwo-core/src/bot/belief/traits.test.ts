import { expect, test } from 'vitest';
import { rulebook, toCards, toCardSet } from '../../engine/rulebook';
import { highBit, lowBit } from '../../engine/card-set';
import { createGame, unwrap, view } from '../../index';
import { after, cards } from '../../test/tables';
import { readView } from '../position';
import { readActs } from './acts';
import { countAt } from './choices';
import { readClues } from './clues';
import * as trait from './traits';

const book = rulebook({ players: 2 });

/** The details of one kind of trait, for seat 1's true hand after these moves. */
function detailsOf(kind: number, hand: string, ...moves: string[]) {
  const hands = [cards('3S 7S 7H KD KC'), cards(hand)];
  const state = after(unwrap(createGame({ rules: { players: 2 }, hands, leader: 0 })), ...moves);
  const clues = readClues(unwrap(readView(view(state, 0)))).filter(({ seat }) => seat === 1);
  const { low, high } = toCardSet(view(state, 1).hand, book);
  const { items, length } = new trait.Traits(book, readActs(clues)).of(low, high);
  return [...items.slice(0, length)]
    .filter((one) => trait.kindOf(one) === kind)
    .map(trait.detailOf);
}

const lastChoice = (hand: string, ...moves: string[]) =>
  [0, 1, 2].map((place) => countAt(detailsOf(trait.PAST_CHOICE, hand, ...moves)[0], place));

test('a hand is read as its loose cards, groups and five-card hands', () => {
  const hand = '3D 4C 5D 6H 7D 9C 9S JH QD QC QS 2S';
  const named = (kind: number) =>
    detailsOf(kind, hand, '3S', 'pass')
      .flatMap((card) => toCards(lowBit(card), highBit(card), book))
      .join(' ');
  expect(named(trait.LOOSE_CARD)).toBe('JH 2S');
  expect(named(trait.LOWEST_LOOSE_CARD)).toBe('JH');
  expect(named(trait.CARD_OF_A_FIVE)).toBe('3D 4C 5D 6H 7D 9C 9S QD QC QS');
  expect(named(trait.BEST_CARD)).toBe('2S');
  expect(detailsOf(trait.TURNS_NEEDED, hand, '3S', 'pass')).toEqual([4]);
  expect(detailsOf(trait.HELD_PAIR, '5D 5C 9H', '3S', 'pass')).toHaveLength(1);
});

test('a pass is read as the answers that lay ready, their height, and whether any was possible', () => {
  expect(lastChoice('3D 4C 5H', '7S', 'pass')).toEqual([0, 0, 0]);
  expect(lastChoice('3D 9C JH', '7S', 'pass')).toEqual([2, 0, 1]);
  expect(lastChoice('3D 2S', '7S', 'pass')).toEqual([1, 3, 1]);
  expect(lastChoice('3D 9C 9H', '7S', 'pass')).toEqual([0, 0, 1]);
  expect(lastChoice('3D 9C 9H', '7S 7H', 'pass')).toEqual([1, 0, 1]);
  expect(lastChoice('3D 9C TH', '7S 7H', 'pass')).toEqual([0, 0, 0]);
});

test('an answer is read as the harm to the plan, and the lower and higher answers kept', () => {
  expect(lastChoice('4D 8C TH QS AD', '7S', 'TH')).toEqual([0, 1, 2]);
  expect(lastChoice('4D 5C 6H 7D 8C', '7S', '8C')).toEqual([3, 0, 0]);
});
