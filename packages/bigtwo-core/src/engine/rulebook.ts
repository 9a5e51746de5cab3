import { isRecord, ok, unwrap, type Result } from '@parlour/game-kit';
import { DECK, RANKS, type Card, type Rank } from '../cards';
import { PRESET_NAMES, RULES } from '../rules/presets';
import { resolveRules, shortenRules } from '../rules/resolve';
import type { Rules, RuleSet, Run } from '../rules/types';
import { countCards, highBit, LOW_CARDS, lowBit, lowestBit, type CardSet } from './card-set';
import * as power from './power';

export interface RunEntry {
  readonly ranks: readonly number[];
  readonly rankBits: number;
  /** The rank whose suit breaks a tie. */
  readonly tieRank: number;
}

/** Rules, with the tables that the engine looks them up in. */
export interface Rulebook {
  readonly rules: Rules;
  /** The same rules in their shortest form, for states and views. */
  readonly ruleSet: RuleSet;
  /** The deck, from low to high. */
  readonly cards: readonly Card[];
  /** Where each of them is in `DECK`. */
  readonly deckPlaces: readonly number[];
  /** By character code: a rank's first card, a suit's order, or a large negative number. */
  readonly rankValues: Int8Array;
  readonly suitValues: Int8Array;
  readonly runs: readonly RunEntry[];
  /** The types that are hands. */
  readonly types: number;
  /** For each type, the types that may be played on it. */
  readonly answers: readonly number[];
}

const NOT_A_LETTER = -64;

function letterValues(letters: readonly string[], step: number): Int8Array {
  const values = new Int8Array(128).fill(NOT_A_LETTER);
  letters.forEach((letter, index) => (values[letter.charCodeAt(0)] = index * step));
  return values;
}

function runEntry(run: Run, rules: Rules): RunEntry {
  const ranks = [...run].map((rank) => RANKS.indexOf(rank as Rank));
  return {
    ranks,
    rankBits: ranks.reduce((bits, rank) => bits | (1 << rank), 0),
    tieRank: rules.runTies === 'lastCard' ? ranks.at(-1)! : Math.max(...ranks),
  };
}

function typesWhere(test: (type: number) => boolean): number {
  return power.HAND_TYPES.reduce((types, _, type) => types | (Number(test(type)) << type), 0);
}

function isHand(type: number, rules: Rules): boolean {
  if (type === power.TRIPLE) return rules.triples;
  if (type === power.FLUSH) return rules.flushes !== 'none';
  if (type === power.QUAD) return rules.quads;
  return power.sizeOfType(type) !== 4 || rules.fourCardHands;
}

function mayAnswer(type: number, table: number, rules: Rules): boolean {
  if (type < table || !isHand(type, rules)) return false;
  if (rules.bombs === 'any' && power.hasType(power.BOMB_TYPES, type)) return true;
  return rules.sameTypeOnly ? type === table : power.sizeOfType(type) === power.sizeOfType(table);
}

function compile(rules: Rules, ruleSet: RuleSet): Rulebook {
  const cards = RANKS.flatMap((rank) => rules.suits.map((suit): Card => `${rank}${suit}`));
  return {
    rules,
    ruleSet,
    cards,
    deckPlaces: cards.map((card) => DECK.indexOf(card)),
    rankValues: letterValues(RANKS, 4),
    suitValues: letterValues(rules.suits, 1),
    runs: rules.runs.map((run) => runEntry(run, rules)),
    types: typesWhere((type) => isHand(type, rules)),
    answers: power.HAND_TYPES.map((_, table) =>
      typesWhere((type) => mayAnswer(type, table, rules)),
    ),
  };
}

const presetBooks = new Map<unknown, Rulebook>();
for (const name of PRESET_NAMES) {
  const book = compile(RULES[name], name);
  presetBooks.set(name, book).set(book.rules, book);
}

/** A caller's object may change between calls, so each is remembered with a copy of itself. */
const seenBooks = new WeakMap<object, { copy: unknown; book: Rulebook }>();
/** Keyed by content, for rules that arrive as a new object in every view. */
const recentBooks = new Map<string, Rulebook>();
const MOST_RECENT_BOOKS = 256;

function isSameData(value: unknown, copy: unknown): boolean {
  if (value === copy) return true;
  if (Array.isArray(copy)) {
    if (!Array.isArray(value) || value.length !== copy.length) return false;
    return copy.every((item, at) => isSameData(value[at], item));
  }
  if (!isRecord(value) || !isRecord(copy)) return false;
  const names = Object.keys(value);
  if (names.length !== Object.keys(copy).length) return false;
  return names.every((name) => name in copy && isSameData(value[name], copy[name]));
}

export function openRulebook(ruleSet: RuleSet = 'classic'): Result<Rulebook, 'invalid-options'> {
  const preset = presetBooks.get(ruleSet);
  if (preset) return ok(preset);
  const seen = seenBooks.get(ruleSet as object);
  if (seen && isSameData(ruleSet, seen.copy)) return ok(seen.book);
  const rules = resolveRules(ruleSet);
  if (!rules.ok) return rules;
  const content = JSON.stringify(rules.value);
  let book = recentBooks.get(content);
  if (!book) {
    book = compile(rules.value, shortenRules(rules.value));
    if (recentBooks.size >= MOST_RECENT_BOOKS) recentBooks.clear();
    recentBooks.set(content, book);
  }
  seenBooks.set(ruleSet as object, { copy: JSON.parse(JSON.stringify(ruleSet)), book });
  return ok(book);
}

let lastBook = presetBooks.get('classic')!;

/** For rules that were checked before, or whose being wrong is a programming error. */
export function rulebook(ruleSet: RuleSet = 'classic'): Rulebook {
  // A book's own `ruleSet` is frozen, and one game asks for it several times a move.
  if (ruleSet === lastBook.ruleSet) return lastBook;
  return (lastBook = presetBooks.get(ruleSet) ?? unwrap(openRulebook(ruleSet)));
}

/** A card's place in the deck's order; negative for anything that is not a card. */
export function cardIndex(card: unknown, book: Rulebook): number {
  if (typeof card !== 'string' || card.length !== 2) return -1;
  const rank = card.charCodeAt(0);
  const suit = card.charCodeAt(1);
  return (rank | suit) < 128 ? book.rankValues[rank]! + book.suitValues[suit]! : -1;
}

/** Undefined unless `cards` is a list of different cards. */
export function toCardSet(cards: unknown, book: Rulebook): CardSet | undefined {
  if (!Array.isArray(cards)) return undefined;
  let low = 0;
  let high = 0;
  for (let at = 0; at < cards.length; at++) {
    const card = cardIndex(cards[at], book);
    if (card < 0 || low & lowBit(card) || high & highBit(card)) return undefined;
    low |= lowBit(card);
    high |= highBit(card);
  }
  return { low, high };
}

/** The cards of a set, from low to high. */
export function toCards(low: number, high: number, { cards }: Rulebook): Card[] {
  const list = new Array<Card>(countCards(low, high));
  let at = 0;
  for (let rest = low; rest; rest &= rest - 1) list[at++] = cards[lowestBit(rest)]!;
  for (let rest = high; rest; rest &= rest - 1) list[at++] = cards[LOW_CARDS + lowestBit(rest)]!;
  return list;
}

export function powerOfCards(cards: unknown, book: Rulebook): number {
  const set = toCardSet(cards, book);
  return set ? power.powerOf(set.low, set.high, book) : power.NO_HAND;
}
