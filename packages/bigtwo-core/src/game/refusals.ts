import { describeValue, isRecord, refuse, type Result } from '@parlour/game-kit';
import { cardName, formatCards, type Card } from '../cards';
import { highestCard, lowestCard, TOP_CARD, type CardSet } from '../engine/card-set';
import { answerTypes, HAND_TYPES, hasType, NO_HAND, sizeOfType, typeOf } from '../engine/power';
import { cardIndex, toCards, type Rulebook } from '../engine/rulebook';
import { OPEN_WITH_LOWEST, PLAY_HIGHEST_SINGLE } from '../engine/turn';
import { classify, handPhrase, TYPE_NAMES } from '../hands';
import type { HouseRules } from '../rules/types';
import { RUNS } from '../rules/types';
import type { Deal } from './state';
import type { MoveErrorCode } from './types';

type Refused = Result<never, MoveErrorCode>;

const capitalize = (text: string): string => text[0]!.toUpperCase() + text.slice(1);
const theCard = (card: number, book: Rulebook): string => `the ${cardName(book.cards[card]!)}`;
const typeName = (power: number): string => TYPE_NAMES[HAND_TYPES[typeOf(power)]!];

function aType(power: number): string {
  return sizeOfType(typeOf(power)) === 4 ? typeName(power) : `a ${typeName(power)}`;
}

export function malformedMove(move: unknown, players: number): Refused {
  if (!isRecord(move)) {
    return refuse('invalid-move', `A move is an object, not ${describeValue(move)}.`);
  }
  if (move.type !== 'play' && move.type !== 'pass') {
    return refuse(
      'invalid-move',
      `A move is a "play" or a "pass", not ${describeValue(move.type)}.`,
    );
  }
  return refuse(
    'invalid-move',
    `A move's seat is a whole number from 0 to ${players - 1}, not ${describeValue(move.seat)}.`,
  );
}

/** Why `cards` is not a list of different cards. */
export function whyNotCards(cards: unknown, book: Rulebook): string {
  if (!Array.isArray(cards)) return `Cards come as a list, not ${describeValue(cards)}.`;
  const seen = new Set<unknown>();
  for (const card of cards) {
    if (cardIndex(card, book) < 0) {
      return `${describeValue(card)} is not a card. Write it like "3D" or "TS", or use parseCards.`;
    }
    if (seen.has(card)) return `The ${cardName(card)} is given twice.`;
    seen.add(card);
  }
  return 'These are not cards.';
}

export function cardNotHeld(low: number, high: number, book: Rulebook): Refused {
  return refuse('card-not-held', `You do not hold ${theCard(lowestCard(low, high), book)}.`);
}

const EVERY_HAND: HouseRules = { runs: RUNS, fourCardHands: true };

function whyNotAHand(cards: readonly Card[], book: Rulebook): string {
  if (cards.length === 0) return 'Choose at least one card.';
  if (cards.length > 5) return `A hand has at most five cards, not ${cards.length}.`;
  const elsewhere = classify(cards, EVERY_HAND);
  if (elsewhere) {
    return `${capitalize(handPhrase(elsewhere).replace(/(,.*)/, '$1,'))} is not a hand under these rules.`;
  }
  const shown = formatCards(cards, { symbols: true });
  if (cards.length < 4) return `${shown} is not a hand: the cards must be of one rank.`;
  const fitting = HAND_TYPES.filter(
    (_, type) => hasType(book.types, type) && sizeOfType(type) === cards.length,
  ).map((type) => TYPE_NAMES[type]);
  if (fitting.length === 0) return 'No hand has four cards under these rules.';
  return `${shown} is not a ${fitting.slice(0, -1).join(', ')} or ${fitting.at(-1)}.`;
}

export function notAHand({ low, high }: CardSet, book: Rulebook): Refused {
  return refuse('not-a-hand', whyNotAHand(toCards(low, high, book), book));
}

export function doesNotBeat(set: CardSet, power: number, deal: Deal, book: Rulebook): Refused {
  const table = deal.tablePower;
  const mismatch = `${capitalize(aType(power))} cannot be played on ${aType(table)}.`;
  const size = sizeOfType(typeOf(table));
  if (sizeOfType(typeOf(power)) !== size) {
    return refuse('wrong-size', `${mismatch} Play ${size} ${size > 1 ? 'cards' : 'card'} or pass.`);
  }
  if (power > table && !hasType(answerTypes(table, book), typeOf(power))) {
    return refuse('wrong-type', `${mismatch} Play a higher ${typeName(table)} or pass.`);
  }
  const shown = formatCards(toCards(set.low, set.high, book), { symbols: true });
  const reason =
    typeOf(power) === typeOf(table)
      ? `${shown} does not beat ${formatCards(deal.table!.cards, { symbols: true })}.`
      : `${capitalize(aType(power))} does not beat ${aType(table)}.`;
  return refuse('too-weak', `${reason} Play higher or pass.`);
}

export function dutyBroken(duty: number, { lows, highs, turn }: Deal, book: Rulebook): Refused {
  if (duty === OPEN_WITH_LOWEST) {
    const lowest = theCard(lowestCard(lows[turn]!, highs[turn]!), book);
    return refuse('must-open-lowest', `The first play must include ${lowest}.`);
  }
  if (duty === PLAY_HIGHEST_SINGLE) {
    const highest = theCard(highestCard(lows[turn]!, highs[turn]!), book);
    return refuse(
      'last-card-rule',
      `The next player has one card left, so a single must be your highest, ${highest}.`,
    );
  }
  return refuse(
    'top-card-last',
    `That would leave you only ${theCard(TOP_CARD, book)}, and you may not go out on it.`,
  );
}

export function passRefused({ tablePower, lows, highs, turn }: Deal, book: Rulebook): Refused {
  if (tablePower === NO_HAND) {
    return refuse('must-lead', 'You have the lead, so you cannot pass. Play a hand.');
  }
  const highest = theCard(highestCard(lows[turn]!, highs[turn]!), book);
  return refuse(
    'last-card-rule',
    `The next player has one card left, so you cannot pass. Play ${highest}.`,
  );
}
