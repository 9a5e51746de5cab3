import { Random } from '@parlour/game-kit';
import { describe, expect, test } from 'vitest';
import oracle from './fixtures/bigtwo-hands.json';
import {
  beats,
  classify,
  DECK,
  handName,
  resolveRules,
  RULES,
  sortCards,
  unwrap,
  type RuleSet,
} from './index';
import { judge, wins } from './test/reference';
import { cards, manyRules } from './test/tables';

const hand = (text: string, rules?: RuleSet) => classify(cards(text), rules);
const courseName = (type?: string) => type?.replace(/^./, (first) => first.toUpperCase()) ?? null;

function countFiveCardSets(rules: RuleSet) {
  const counts: Record<string, number> = {};
  const deck = [...DECK];
  for (let a = 0; a < 52; a++)
    for (let b = 0; b < a; b++)
      for (let c = 0; c < b; c++)
        for (let d = 0; d < c; d++)
          for (let e = 0; e < d; e++) {
            const set = [deck[a]!, deck[b]!, deck[c]!, deck[d]!, deck[e]!];
            const type = courseName(classify(set, rules)?.type) ?? 'invalid';
            counts[type] = (counts[type] ?? 0) + 1;
          }
  return counts;
}

describe('the recorded classic results', () => {
  test('every comparison agrees', () => {
    const found = oracle.comparisons.map((row) => ({
      ...row,
      aType: courseName(hand(row.a)?.type),
      bType: courseName(hand(row.b)?.type),
      aBeatsB: beats(hand(row.a), hand(row.b)),
    }));
    expect(found).toEqual(oracle.comparisons);
  });

  test('so do the counts over all 2,598,960 five-card sets', { timeout: 60_000 }, () => {
    expect(countFiveCardSets(RULES.classic)).toEqual(oracle.fiveCardCounts);
  });
});

test('ten runs give the counts known from poker', { timeout: 60_000 }, () => {
  expect(countFiveCardSets('pagat')).toMatchObject({
    Straight: 10_200,
    Flush: 5108,
    StraightFlush: 40,
  });
});

test.each<[RuleSet, string, string]>([
  ['classic', '3C 4C 5C 7C 8C', '4D 7D 9D QD 2D'],
  ['classic', 'JD QC KD AD 2D', 'TS JS QS KS AH'],
  ['pagat', '3D 4D 5D 6D 7C', '2S 3S 4S 5S 6H'],
  ['pagat', 'AD 2D 3C 4C 5S', 'AS 2S 3S 4S 5H'],
  ['hongKong', '4D 7D 9D QD 2D', '3C 4C 5C 7C 8C'],
  ['hongKong', 'AS 2S 3S 4S 5D', 'AD 2D 3C 4C 5S'],
  ['hongKong', 'AD 2D 3C 4C 5S', '2S 3S 4S 5H 6H'],
  ['taiwan', '3D', '3C'],
  ['taiwan', '2D 3S 4S 5H 6H', 'TS JS QS KS AH'],
  ['taiwan', '3D 3C 3H 3S 4D', '2S 2H'],
  ['taiwan', '3D 4D 5D 6D 7D', '2D 2C 2H 2S 4C'],
  ['pusoyDos', '2D', '2H'],
  ['pusoyDos', '2H', '2S'],
  ['charlesworth', '3D 3C 3H 3S', 'AD AC 2H 2S'],
  ['charlesworth', '3D 3C 9D 9S', '8D 8C 9C 9H'],
  [{ flushes: 'poker' }, '3D 4D 5D 9D KD', '3S 4S 6S 8S KS'],
  [{ bombs: 'topCard' }, '3D 3C 3H 3S 4D', '2S'],
])('under %j, %s beats %s and not the other way round', (rules, high, low) => {
  expect(beats(hand(high, rules), hand(low, rules), rules)).toBe(true);
  expect(beats(hand(low, rules), hand(high, rules), rules)).toBe(false);
});

test.each<[RuleSet, string, string | undefined]>([
  ['classic', '2D 3C 4D 5D 6D', undefined],
  ['classic', '2D 3D 4D 5D 6D', 'flush'],
  ['pagat', '2D 3C 4D 5D 6D', 'straight'],
  ['pagat', 'JD QC KD AD 2D', undefined],
  ['taiwan', '3D 4D 5D 9D KD', undefined],
  ['taiwan', '3D 3C 3H', undefined],
  ['charlesworth', '3D 3C 3H 3S 4D', undefined],
  ['classic', '3D 3C 4H 4S', undefined],
])('under %j, %s is %s', (rules, text, type) => {
  expect(hand(text, rules)?.type).toBe(type);
});

test.each(manyRules(20))('%s agrees with a literal reading of the rules', (name, ruleSet) => {
  const rules = unwrap(resolveRules(ruleSet));
  const random = Random.fromSeed(name);
  // Narrow pools make the rare hands common.
  const draw = () => {
    const start = random.int(13);
    const [ranks, suits] = random.pick([
      [2, 4],
      [5, 2],
      [6, 1],
      [13, 1],
    ]);
    const someSuits = random.shuffle([...'DCHS']).slice(0, suits);
    const pool = DECK.filter(
      (card, at) => ((at >> 2) + start) % 13 < ranks! && someSuits.includes(card[1]!),
    );
    return random.shuffle(pool).slice(0, random.pick([1, 2, 3, 4, 5, 5, 5, 5]));
  };
  const sets = [cards(`2${rules.suits[3]}`), ...Array.from({ length: 120 }, draw)];
  expect(sets.map((set) => classify(set, rules)?.type)).toEqual(
    sets.map((set) => judge(set, rules)?.type),
  );
  const hands = sets.flatMap((set) => classify(set, rules) ?? []);
  const disagreements = hands.flatMap((a) =>
    hands
      .filter(
        (b) => beats(a, b, rules) !== wins(judge(a.cards, rules)!, judge(b.cards, rules)!, rules),
      )
      .map((b) => `${a.cards} on ${b.cards}`),
  );
  expect(disagreements).toEqual([]);
});

test('what is not a list of different cards is no hand', () => {
  for (const junk of [[], ['3D', '3D'], ['3X'], ['3d'], [3], ['３D'], null, '3D']) {
    expect(classify(junk as never)).toBeNull();
  }
});

test('a rules object may change between calls', () => {
  const rules = { triples: true };
  expect(hand('3D 3C 3H', rules)?.type).toBe('triple');
  rules.triples = false;
  expect(hand('3D 3C 3H', rules)).toBeNull();
});

test.each([
  ['TH', 'ten of hearts'],
  ['6D 6S', 'pair of sixes'],
  ['4D 4S 4H 9D 9C', 'full house, fours over nines'],
  ['3D 3C 3H 3S KD', 'quad of threes'],
  ['AD 2C 3H 4S 5D', 'straight, ace to five'],
  ['3H 5H 7H 9H 2H', 'flush in hearts, two high'],
])('%s is called "%s"', (text, name) => {
  expect(handName(hand(text, 'pagat')!)).toBe(name);
});

test('cards sort by rank or by suit, in the order of the rules', () => {
  const held = cards('2D 3S 3C KD');
  expect(sortCards(held)).toEqual(cards('3C 3S KD 2D'));
  expect(sortCards(held, { by: 'suit', rules: 'pusoyDos' })).toEqual(cards('3C 3S KD 2D'));
  expect(sortCards(held, { by: 'suit' })).toEqual(cards('KD 2D 3C 3S'));
});
