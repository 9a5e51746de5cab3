/*
 * A hand's power is one integer: its type, then a key that orders hands of that type. A hand beats
 * another when its type may answer the other's and its power is greater.
 */
import {
  countCards,
  EACH_RANK,
  highestCard,
  lowestBit,
  ranksHeld,
  suitsAt,
  TOP_CARD,
} from './card-set';
import type { Rulebook } from './rulebook';

export const HAND_TYPES = [
  'single',
  'pair',
  'triple',
  'twoPair',
  'fourOfAKind',
  'straight',
  'flush',
  'fullHouse',
  'quad',
  'straightFlush',
] as const;

export const SINGLE = 0;
export const PAIR = 1;
export const TRIPLE = 2;
export const TWO_PAIR = 3;
export const FOUR_OF_A_KIND = 4;
export const STRAIGHT = 5;
export const FLUSH = 6;
export const FULL_HOUSE = 7;
export const QUAD = 8;
export const STRAIGHT_FLUSH = 9;

/** Sets of types have a bit for each. */
export const BOMB_TYPES = (1 << QUAD) | (1 << STRAIGHT_FLUSH);
export const FIVE_CARD_TYPES = (1 << STRAIGHT) | (1 << FLUSH) | (1 << FULL_HOUSE) | BOMB_TYPES;

/** The power of an empty table, of a pass, and of cards that make no hand. */
export const NO_HAND = -1;

export const toPower = (type: number, key: number): number => (type << 16) | key;
export const typeOf = (power: number): number => power >> 16;
export const keyOf = (power: number): number => power & 0xffff;

export function sizeOfType(type: number): number {
  return type <= TWO_PAIR ? type + 1 : type === FOUR_OF_A_KIND ? 4 : 5;
}

/** The types that may be played on the table. */
export function answerTypes(table: number, book: Rulebook): number {
  if (table === NO_HAND) return book.types;
  const bombable = table === toPower(SINGLE, TOP_CARD) && book.rules.bombs === 'topCard';
  return bombable ? book.types & BOMB_TYPES : book.answers[typeOf(table)]!;
}

export function hasType(types: number, type: number): boolean {
  return ((types >> type) & 1) === 1;
}

export function outranks(power: number, table: number, book: Rulebook): boolean {
  return power > table && hasType(answerTypes(table, book), typeOf(power));
}

function isOneSuit(low: number, high: number): boolean {
  const cards = low | high;
  return (cards & ~(EACH_RANK << (lowestBit(cards) & 3))) === 0;
}

/** The power of five cards that make the `order`th of the legal runs. */
export function runPower(low: number, high: number, order: number, book: Rulebook): number {
  const suit = lowestBit(suitsAt(low, high, book.runs[order]!.tieRank));
  return toPower(isOneSuit(low, high) ? STRAIGHT_FLUSH : STRAIGHT, order * 4 + suit);
}

function fiveRanksPower(low: number, high: number, ranks: number, book: Rulebook): number {
  const { runs } = book;
  for (let order = 0; order < runs.length; order++) {
    if (runs[order]!.rankBits === ranks) return runPower(low, high, order, book);
  }
  if (!isOneSuit(low, high)) return NO_HAND;
  const top = highestCard(low, high);
  const { flushes } = book.rules;
  if (flushes === 'suit') return toPower(FLUSH, (top & 3) * 16 + (top >> 2));
  return toPower(FLUSH, flushes === 'poker' ? ranks * 4 + (top & 3) : top);
}

function powerIfAllowed(low: number, high: number, book: Rulebook): number {
  const size = countCards(low, high);
  const top = highestCard(low, high);
  if (size === 1) return toPower(SINGLE, top);
  if (size === 0 || size > 5) return NO_HAND;
  const ranks = ranksHeld(low, high, 1);
  const rankCount = countCards(ranks, 0);
  if (rankCount === 5) return fiveRanksPower(low, high, ranks, book);
  if (rankCount === 1)
    return toPower(size === 2 ? PAIR : size === 3 ? TRIPLE : FOUR_OF_A_KIND, top);
  if (rankCount > 2 || size < 4) return NO_HAND;
  const threes = ranksHeld(low, high, 3);
  if (size === 4) return threes ? NO_HAND : toPower(TWO_PAIR, top);
  return toPower(ranksHeld(low, high, 4) ? QUAD : FULL_HOUSE, lowestBit(threes));
}

/** The power of a set of cards, or `NO_HAND`. */
export function powerOf(low: number, high: number, book: Rulebook): number {
  const power = powerIfAllowed(low, high, book);
  return power !== NO_HAND && hasType(book.types, typeOf(power)) ? power : NO_HAND;
}
