import { rankName, rankOf, RANKS, suitName, suitOf, cardName, type Card, type Rank } from './cards';
import { HAND_TYPES, NO_HAND, outranks, powerOf, typeOf } from './engine/power';
import { cardIndex, powerOfCards, rulebook, toCards, toCardSet } from './engine/rulebook';
import { RUNS, type RuleSet } from './rules/types';

/** The kinds of hand. `quad` has a fifth card; `twoPair` and `fourOfAKind` need `fourCardHands`. */
export type HandType = (typeof HAND_TYPES)[number];

/** Cards that may be played together. */
export interface Hand {
  readonly type: HandType;
  /** From low to high. */
  readonly cards: readonly Card[];
}

/** The hand that these cards make, in any order, or null. Throws only if the rules are invalid. */
export function classify(cards: readonly Card[], rules?: RuleSet): Hand | null {
  const book = rulebook(rules);
  const set = toCardSet(cards, book);
  const power = set ? powerOf(set.low, set.high, book) : NO_HAND;
  if (!set || power === NO_HAND) return null;
  return { type: HAND_TYPES[typeOf(power)]!, cards: toCards(set.low, set.high, book) };
}

/** Whether `hand` may be played on `other`. False if either is not a hand under these rules. */
export function beats(hand: Hand | null, other: Hand | null, rules?: RuleSet): boolean {
  const book = rulebook(rules);
  const table = powerOfCards(other?.cards, book);
  return table !== NO_HAND && outranks(powerOfCards(hand?.cards, book), table, book);
}

/** A copy of the cards from low to high, by rank (the default) or grouped by suit. */
export function sortCards(
  cards: readonly Card[],
  options: { readonly by?: 'rank' | 'suit'; readonly rules?: RuleSet } = {},
): Card[] {
  const book = rulebook(options.rules);
  const place = (card: Card): number => {
    const index = cardIndex(card, book);
    return options.by === 'suit' ? (index & 3) * 64 + index : index;
  };
  return [...cards].sort((a, b) => place(a) - place(b));
}

export const TYPE_NAMES: Record<HandType, string> = {
  single: 'single',
  pair: 'pair',
  triple: 'triple',
  twoPair: 'two pair',
  fourOfAKind: 'four of a kind',
  straight: 'straight',
  flush: 'flush',
  fullHouse: 'full house',
  quad: 'quad',
  straightFlush: 'straight flush',
};

const plural = (rank: Rank): string => (rank === '6' ? 'sixes' : `${rankName(rank)}s`);

/** The ranks of a hand, the most frequent first and then the highest. */
function ranksByWeight(cards: readonly Card[]): Rank[] {
  const ranks = cards.map(rankOf);
  const count = (rank: Rank): number => ranks.filter((other) => other === rank).length;
  return RANKS.filter(count)
    .reverse()
    .sort((a, b) => count(b) - count(a));
}

function runName(ranks: readonly Rank[]): string {
  const run = RUNS.find((candidate) => ranks.every((rank) => candidate.includes(rank)))!;
  return `${rankName(run[0] as Rank)} to ${rankName(run[4] as Rank)}`;
}

/** A hand in words: `'pair of jacks'`, `'full house, nines over fours'`. */
export function handName({ type, cards }: Hand): string {
  const ranks = ranksByWeight(cards);
  const [first, second] = ranks.map(plural);
  switch (type) {
    case 'single':
      return cardName(cards[0]!);
    case 'pair':
      return `pair of ${first}`;
    case 'triple':
    case 'quad':
      return `${type} of ${first}`;
    case 'twoPair':
      return `two pair, ${first} and ${second}`;
    case 'fourOfAKind':
      return `four of a kind, ${first}`;
    case 'fullHouse':
      return `full house, ${first} over ${second}`;
    case 'flush':
      return `flush in ${suitName(suitOf(cards[0]!))}, ${rankName(ranks[0]!)} high`;
    case 'straight':
    case 'straightFlush':
      return `${TYPE_NAMES[type]}, ${runName(ranks)}`;
  }
}

/** A hand's name with its article, for the middle of a sentence. */
export function handPhrase(hand: Hand): string {
  const article = { single: 'the ', twoPair: '', fourOfAKind: '' }[hand.type as string] ?? 'a ';
  return article + handName(hand);
}
