// The rules once more, slowly and literally, sharing no code with the engine.
import type { Card, GameView, Rules } from '../index';

const RANKS = '3456789TJQKA2';
const FIVES = ['straight', 'flush', 'fullHouse', 'quad', 'straightFlush'];
const ORDER = ['single', 'pair', 'triple', 'twoPair', 'fourOfAKind', ...FIVES];

const rank = (card: string) => RANKS.indexOf(card[0]!);
const suit = (card: string, rules: Rules) => rules.suits.indexOf(card[1] as never);
const value = (card: string, rules: Rules) => rank(card) * 4 + suit(card, rules);

interface Judged {
  type: string;
  size: number;
  key: number[];
}

export function judge(cards: readonly Card[], rules: Rules): Judged | null {
  const sorted = [...cards].sort((a, b) => value(b, rules) - value(a, rules));
  const top = sorted[0]!;
  const copies = (card: Card) => cards.filter((other) => other[0] === card[0]).length;
  const shape = sorted.map(copies).sort().join('');
  const hand = (type: string, ...key: number[]) => ({ type, size: cards.length, key });
  const mainRank = () => rank(sorted.find((card) => copies(card) >= 3)!);
  if (shape === '1') return hand('single', value(top, rules));
  if (shape === '22') return hand('pair', value(top, rules));
  if (shape === '333' && rules.triples) return hand('triple', rank(top));
  if (shape === '2222' && rules.fourCardHands) return hand('twoPair', value(top, rules));
  if (shape === '4444' && rules.fourCardHands) return hand('fourOfAKind', rank(top));
  if (shape === '22333') return hand('fullHouse', mainRank());
  if (shape === '14444' && rules.quads) return hand('quad', mainRank());
  if (shape !== '11111') return null;
  const oneSuit = cards.every((card) => card[1] === top[1]);
  const run = rules.runs.find((ranks) => cards.every((card) => ranks.includes(card[0]!)));
  if (run) {
    const decider = rules.runTies === 'lastCard' ? cards.find((card) => card[0] === run[4])! : top;
    return hand(
      oneSuit ? 'straightFlush' : 'straight',
      rules.runs.indexOf(run),
      suit(decider, rules),
    );
  }
  if (!oneSuit || rules.flushes === 'none') return null;
  if (rules.flushes === 'suit') return hand('flush', suit(top, rules), rank(top));
  if (rules.flushes === 'topCard') return hand('flush', rank(top), suit(top, rules));
  return hand('flush', ...sorted.map(rank), suit(top, rules));
}

export function wins(hand: Judged, table: Judged, rules: Rules) {
  if (hand.type === table.type) {
    const differs = hand.key.findIndex((part, at) => part !== table.key[at]);
    return differs >= 0 && hand.key[differs]! > table.key[differs]!;
  }
  if (ORDER.indexOf(hand.type) < ORDER.indexOf(table.type)) return false;
  if (hand.type === 'quad' || hand.type === 'straightFlush') {
    if (rules.bombs === 'any') return true;
    if (rules.bombs === 'topCard' && table.type === 'single' && table.key[0] === 51) return true;
  }
  return hand.size === table.size && !rules.sameTypeOnly;
}

export function subsets(cards: readonly Card[], most = 5): Card[][] {
  const found: Card[][] = [[]];
  for (const card of cards) {
    for (const set of found.filter(({ length }) => length < most)) found.push([...set, card]);
  }
  return found.slice(1);
}

/** Every legal move as text, by trying each subset of the hand. */
export function bruteForce({ hand, table, opening, counts, seat }: GameView, rules: Rules) {
  const onTable = table && judge(table.cards, rules)!;
  const values = hand.map((card) => value(card, rules));
  const nextIsLast = counts[(seat! + 1) % rules.players] === 1;
  const highestOnly = nextIsLast && ['playHighest', 'mustBeat'].includes(rules.lastCardRule);
  const plays = subsets(hand).filter((cards) => {
    const judged = judge(cards, rules);
    if (!judged || (onTable && !wins(judged, onTable, rules))) return false;
    const played = cards.map((card) => value(card, rules));
    if (opening && !played.includes(Math.min(...values))) return false;
    if (highestOnly && cards.length === 1 && played[0] !== Math.max(...values)) return false;
    return rules.finishOnTopCard || `${values.filter((one) => !played.includes(one))}` !== '51';
  });
  const mustBeat = nextIsLast && rules.lastCardRule === 'mustBeat';
  const mayPass = onTable && !(mustBeat && plays.some(({ length }) => length === 1));
  return [...plays.map((cards) => cards.join(' ')), ...(mayPass ? ['pass'] : [])];
}
