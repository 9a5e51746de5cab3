import { expect, test } from 'vitest';
import { createGame, DECK, RULES, seedOf, unwrap, view, type GameOptions } from '../index';
import { stackedDeck } from '../test/tables';

const handsOf = (options: GameOptions) => {
  const state = unwrap(createGame(options));
  return view(state).counts.map((_, seat) => view(state, seat).hand);
};

test('a seed always gives the same deal', () => {
  expect(handsOf({ seed: 42 })[0]!.join(' ')).toMatchInlineSnapshot(
    `"3H 4C 5C 6C 8H 8S 9C 9H TD TC JS AH AS"`,
  );
  expect(handsOf({ seed: '42' })).toEqual(handsOf({ seed: 42 }));
  expect(handsOf({ seed: 42 }).flat().sort()).toEqual([...DECK].sort());
});

test('a drawn seed can be read and used again', () => {
  const state = unwrap(createGame());
  expect(handsOf({ seed: seedOf(state)! })[2]).toEqual(view(state, 2).hand);
  expect(seedOf(unwrap(createGame({ deck: DECK })))).toBeNull();
});

test('the lowest card of the rules opens', () => {
  const deck = stackedDeck(['2S', '3C', '3D']);
  expect(view(unwrap(createGame({ deck })))).toMatchObject({ turn: 2, opening: true });
  expect(view(unwrap(createGame({ deck, rules: RULES.taiwan }))).turn).toBe(1);
  expect(view(unwrap(createGame({ deck, rules: 'charlesworth' })))).toMatchObject({
    turn: 3,
    counts: [13, 13, 12, 13],
    table: { seat: 2, cards: ['3D'] },
  });
});

test('with three, the spare joins the lowest card dealt', () => {
  const rules = { players: 3 } as const;
  expect(handsOf({ rules, deck: DECK }).map((hand) => hand.length)).toEqual([18, 17, 17]);
  const [, , last] = handsOf({ rules, deck: DECK.toReversed() });
  expect(last!.slice(0, 2)).toEqual(['3D', '3C']);
});

test('with two, the rest of the deck is unused', () => {
  const options = { rules: { players: 2, twoPlayerCards: 21 }, deck: DECK.toReversed() } as const;
  expect(view(unwrap(createGame(options)))).toMatchObject({ counts: [21, 21], turn: 1 });
});

test('a dragon wins at once where the rules say so', () => {
  const deck = stackedDeck(['', '3D 4C 5D 6D 7D 8D 9D TD JD QD KD AD 2D']);
  expect(view(unwrap(createGame({ deck, rules: 'hongKong' })))).toMatchObject({
    winner: 1,
    result: { dragon: true, points: [-52, 156, -52, -52] },
  });
  expect(view(unwrap(createGame({ deck }))).winner).toBeNull();
});

test.each<[unknown, string]>([
  [null, 'The options are an object'],
  [{ players: 3 }, 'The number of players is one of the rules'],
  [{ rules: 'constructor' }, 'no rules called "constructor"'],
  [{ rules: null }, 'no rules called null'],
  [{ rules: { bomb: 'any' } }, 'no rule "bomb"'],
  [{ rules: { players: 5 } }, 'players is one of 2, 3, 4, not 5'],
  [{ rules: { suits: ['D', 'D', 'H', 'S'] } }, 'suits is a list, without repeats'],
  [{ rules: { runs: ['13579'] } }, 'runs is a list'],
  [{ rules: { scoring: { penalties: [{ from: 2, perCard: 1 }] } } }, 'rising from 1'],
  [{ rules: { scoring: { perTwoHeld: NaN } } }, 'perTwoHeld is a whole number'],
  [{ leader: 4 }, 'leader is a seat from 0 to 3'],
  [{ deck: DECK.slice(1) }, 'a list of 51'],
  [{ deck: DECK.with(0, '2S') }, 'two of spades is given twice'],
  [{ deck: DECK, seed: 1 }, 'not both'],
  [{ seed: NaN }, 'A seed is a finite number'],
])('%j is refused', (options, message) => {
  expect(createGame(options as never)).toMatchObject({
    error: { message: expect.stringContaining(message) },
  });
});
