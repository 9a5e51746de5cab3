import {
  checkOptions,
  describeValue,
  isIntegerIn,
  isRecord,
  ok,
  Random,
  refuse,
  resolveSeed,
  type Result,
} from '@parlour/game-kit';
import { DECK, type Card } from '../cards';
import {
  countCards,
  highBit,
  lowBit,
  lowestCard,
  LARGEST_HAND,
  RANK_COUNT,
  ranksHeld,
  type CardSet,
} from '../engine/card-set';
import { NO_HAND } from '../engine/power';
import { cardIndex, openRulebook, toCardSet, type Rulebook } from '../engine/rulebook';
import type { Rules } from '../rules/types';
import { applyMove, resultOf } from './apply';
import { legalMoves } from './moves';
import { whyNotCards } from './refusals';
import { seal, unseal, type Setup } from './state';
import type { CreateErrorCode, GameOptions, GameState } from './types';
import { view } from './view';

const UNSHUFFLED = [...DECK];
const SOURCES = ['seed', 'deck', 'hands'] as const;

/** Like `checkOptions`, with a word on the commonest mistake. */
export function checkGameOptions(
  options: unknown,
  names: readonly string[],
): Result<unknown, 'invalid-options'> {
  const checked = checkOptions(options, names);
  if (checked.ok || !isRecord(options) || options.players === undefined) return checked;
  const { code, message } = checked.error;
  return refuse(code, `${message} The number of players is one of the rules.`);
}

export function handSize({ players, twoPlayerCards }: Rules): number {
  return players === 2 ? twoPlayerCards : Math.floor(DECK.length / players);
}

/** Each seat takes its whole hand from the front. With three, the spare joins the lowest card. */
function handsFrom(deck: readonly Card[], book: Rulebook): CardSet[] {
  const { players } = book.rules;
  const size = handSize(book.rules);
  const hands = Array.from({ length: players }, (_, seat) =>
    toCardSet(deck.slice(seat * size, (seat + 1) * size), book)!,
  );
  if (players === 3) {
    const spare = cardIndex(deck.at(-1), book);
    const holder = hands[holderOfLowest(hands)]!;
    holder.low |= lowBit(spare);
    holder.high |= highBit(spare);
  }
  return hands;
}

function holderOfLowest(hands: readonly CardSet[]): number {
  const lowest = hands.map(({ low, high }) => lowestCard(low, high));
  return lowest.indexOf(Math.min(...lowest));
}

function isDragon({ low, high }: CardSet): boolean {
  const ranks = countCards(ranksHeld(low, high, 1), 0);
  return ranks === RANK_COUNT && countCards(low, high) === RANK_COUNT;
}

function dealCards(setup: Setup, book: Rulebook): Result<GameState, 'invalid-options'> {
  const { players, dragonWins, opening } = book.rules;
  const hands = setup.hands?.map((hand) => toCardSet(hand, book)!) ?? handsFrom(setup.deck, book);
  const lows = hands.map((hand) => hand.low);
  const highs = hands.map((hand) => hand.high);
  const first = setup.leader ?? holderOfLowest(hands);
  const inTurn = hands.map((_, step) => (first + step) % players);
  const dragon = dragonWins ? inTurn.find((seat) => isDragon(hands[seat]!)) : undefined;
  const finish = { lows, highs, lastHigh: 0, lastPower: NO_HAND, liable: -1 };
  const state = seal({
    setup,
    lows,
    highs,
    turn: dragon ?? first,
    table: null,
    tablePower: NO_HAND,
    passed: 0,
    history: [],
    result: dragon === undefined ? null : resultOf({ ...finish, finishers: [dragon] }, book),
  });
  if (setup.leader !== null || dragon !== undefined) return ok(state);
  // Only hands that were given can be too short to open under the rules.
  if (opening === 'anyHand') {
    return !setup.hands || legalMoves(view(state, first)).length > 0 ? ok(state) : cannotOpen();
  }
  const cards = [book.cards[lowestCard(lows[first]!, highs[first]!)]!];
  const opened = applyMove(state, { type: 'play', seat: first, cards });
  return opened.ok ? ok(opened.value.state) : cannotOpen();
}

function cannotOpen(): Result<never, 'invalid-options'> {
  const message = 'Under these rules, the holder of the lowest card cannot open. Name a leader.';
  return refuse('invalid-options', message);
}

function checkHands(hands: unknown, book: Rulebook): Result<Card[][], 'invalid-options'> {
  const { players } = book.rules;
  if (!Array.isArray(hands) || hands.length !== players) {
    const expected = `a list of ${players} hands, one for each of the rules' players`;
    return refuse('invalid-options', `hands is ${expected}; not ${describeValue(hands)}.`);
  }
  for (const hand of hands) {
    if (Array.isArray(hand) && isIntegerIn(hand.length, 1, LARGEST_HAND)) continue;
    const expected = `a list of 1 to ${LARGEST_HAND} cards`;
    return refuse('invalid-options', `A hand is ${expected}, not ${describeValue(hand)}.`);
  }
  const copies = (hands as Card[][]).map((hand) => [...hand]);
  const cards = copies.flatMap((hand) => hand);
  return toCardSet(cards, book) ? ok(copies) : refuse('invalid-options', whyNotCards(cards, book));
}

function checkDeck(deck: unknown, book: Rulebook): Result<Card[], 'invalid-options'> {
  if (!Array.isArray(deck) || deck.length !== DECK.length) {
    return refuse('invalid-options', `A deck is a list of 52 cards, not ${describeValue(deck)}.`);
  }
  return toCardSet(deck, book) ? ok([...deck]) : refuse('invalid-options', whyNotCards(deck, book));
}

/** Shuffles and deals one game. */
export function createGame(options: GameOptions = {}): Result<GameState, CreateErrorCode> {
  const names = checkGameOptions(options, ['rules', ...SOURCES, 'leader']);
  if (!names.ok) return names;
  const book = openRulebook(options.rules);
  if (!book.ok) return book;
  const { ruleSet: rules } = book.value;
  const lastSeat = book.value.rules.players - 1;
  const leader = options.leader ?? null;
  if (leader !== null && !isIntegerIn(leader, 0, lastSeat)) {
    const found = describeValue(leader);
    return refuse('invalid-options', `leader is a seat from 0 to ${lastSeat}, not ${found}.`);
  }
  const sources = SOURCES.filter((source) => options[source] !== undefined);
  if (sources.length > 1) {
    const [one, other] = sources.map((source) => (source === 'hands' ? source : `a ${source}`));
    return refuse('invalid-options', `Give ${one} or ${other}, not both.`);
  }
  if (options.hands !== undefined) {
    const hands = checkHands(options.hands, book.value);
    if (!hands.ok) return hands;
    return dealCards({ rules, seed: null, deck: [], hands: hands.value, leader }, book.value);
  }
  if (options.deck !== undefined) {
    const deck = checkDeck(options.deck, book.value);
    return deck.ok ? dealCards({ rules, seed: null, deck: deck.value, leader }, book.value) : deck;
  }
  const seed = resolveSeed(options.seed);
  if (!seed.ok) return seed;
  const deck = Random.fromSeed(seed.value).shuffle(UNSHUFFLED.slice());
  return dealCards({ rules, seed: seed.value, deck, leader }, book.value);
}

/** The seed that dealt this game, or null if it was given its cards. Keep it from the players. */
export function seedOf(state: GameState): string | null {
  return unseal(state).setup.seed;
}
