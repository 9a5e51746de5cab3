import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  applyMove,
  createGame,
  DECK,
  legalMoves,
  unwrap,
  view,
  type GameView,
  type Move,
} from '../index';
import { after, cards, manyRules, randomGame, tableWith } from '../test/tables';
import { BELIEF_ROW_COUNT, BELIEF_UNITS } from './belief/inputs';
import { WEIGHT_COUNT } from './features';
import { BOT_LEVELS, chooseMove, type BotLevel, type BotOptions } from './index';
import { ROW_COUNT, UNITS } from './network/inputs';
import { againstEager, selfPlay } from './weights';
import { BELIEF } from './weights/belief.generated';
import { NETWORK } from './weights/network.generated';

const text = (move: Move) => (move.type === 'pass' ? 'pass' : move.cards.join(' '));
const choice = (seen: GameView, options: BotOptions) => text(unwrap(chooseMove(seen, options)));

/** Seat 0 on a free lead, late in a deal whose history is not known. */
function endgame(hand: string, others: number[]): GameView {
  return {
    ...view(tableWith('classic'), 0),
    hand: cards(hand),
    counts: [cards(hand).length, ...others],
  };
}

test('the weights fit the features', () => {
  expect(selfPlay().weights).toHaveLength(WEIGHT_COUNT);
  expect(againstEager().weights).toHaveLength(WEIGHT_COUNT);
  expect(NETWORK).toHaveLength(ROW_COUNT * UNITS);
  expect(BELIEF).toHaveLength(BELIEF_ROW_COUNT * BELIEF_UNITS);
});

test.each(manyRules(24))('%s: every level moves legally', { timeout: 60_000 }, (_, rules) => {
  for (const [turn, state] of randomGame(rules, 2).slice(0, -1).entries()) {
    const seen = JSON.parse(JSON.stringify(view(state, view(state).turn)));
    for (const level of BOT_LEVELS.filter((level) => level !== 'expert' || turn % 3 === 0)) {
      const move = unwrap(chooseMove(seen, { level, seed: 1, budget: 300 }));
      expect(applyMove(state, move).ok, `${level}: ${text(move)}`).toBe(true);
    }
  }
});

test('a seed and a budget reproduce every choice, whatever ran in between', () => {
  const views = randomGame('classic', 4)
    .slice(0, 20)
    .map((state) => view(state, view(state).turn));
  for (const level of BOT_LEVELS) {
    const choose = (seen: GameView) => choice(seen, { level, seed: 'again', budget: 2000 });
    expect(views.toReversed().map(choose).reverse()).toEqual(views.map(choose));
  }
});

test('the expert departs from the planner only when it has a budget to search with', () => {
  const views = randomGame('classic', 4)
    .slice(0, 40)
    .map((state) => view(state, view(state).turn));
  const choices = (options: BotOptions) =>
    views.map((seen) => choice(seen, { seed: 1, ...options }));
  expect(choices({ level: 'expert', budget: 0 })).toEqual(choices({ level: 'normal' }));
  expect(choices({ level: 'expert', budget: 3000 })).not.toEqual(choices({ level: 'normal' }));
});

test('random is uniform over the legal moves, pass included', () => {
  const seen = view(after(tableWith('classic', 'KS', 'AD AC 2D 2S'), 'KS'), 1);
  const tally = new Map(legalMoves(seen).map((move) => [text(move), 0]));
  for (let seed = 0; seed < 5000; seed++) {
    const chosen = choice(seen, { level: 'random', seed });
    tally.set(chosen, tally.get(chosen)! + 1);
  }
  expect([...tally.keys()]).toEqual(['AD', 'AC', '2D', '2S', 'pass']);
  // The 99.9th percentile of chi-squared with four degrees of freedom.
  expect(
    [...tally.values()].reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0),
  ).toBeLessThan(18.47);
});

test('greedy plays the most cards, then the lowest top card, and passes only when it must', () => {
  const measure = (move: Move) =>
    move.type === 'pass' ? -Infinity : move.cards.length * 100 - DECK.indexOf(move.cards.at(-1)!);
  for (const state of [1, 2, 3].flatMap((seed) => randomGame('charlesworth', seed).slice(0, -1))) {
    const seen = view(state, view(state).turn);
    const best = Math.max(...legalMoves(seen).map(measure));
    expect(measure(unwrap(chooseMove(seen, { level: 'greedy' })))).toBe(best);
  }
});

describe.each(['normal', 'expert'] as const)('%s', (level) => {
  test('cashes its sure winner before its loser when an opponent is about to go out', () => {
    expect(choice(endgame('4D 2S', [1, 5, 5]), { level, seed: 1 })).toBe('2S');
    expect(choice(endgame('4D 5D 5C', [1, 1, 1]), { level, seed: 1 })).toBe('5D 5C');
  });

  test('keeps a straight whole when a loose card will do', () => {
    const state = tableWith('classic', '3D', '4C 5D 6H 7S 8D TC QD QC KD KH KS 2D 2S');
    expect(choice(view(after(state, '3D'), 1), { level, seed: 1 })).toBe('TC');
  });
});

test('greedy outscores random, and normal outscores greedy', { timeout: 60_000 }, () => {
  const pointsPerDeal = (level: BotLevel, others: BotLevel, deals: number) => {
    let points = 0;
    for (let seed = 0; seed < deals; seed++) {
      let state = unwrap(createGame({ seed }));
      for (let turn = view(state).turn; turn !== null; turn = view(state).turn) {
        const options = { level: turn === seed % 4 ? level : others, seed };
        state = unwrap(applyMove(state, unwrap(chooseMove(view(state, turn), options)))).state;
      }
      points += view(state).result!.points[seed % 4]!;
    }
    return points / deals;
  };
  expect(pointsPerDeal('greedy', 'random', 200)).toBeGreaterThan(3);
  expect(pointsPerDeal('normal', 'greedy', 200)).toBeGreaterThan(2);
});

test('bad options and views are refused', () => {
  const state = after(tableWith('classic'), '3D');
  const seen = view(state, 1);
  const code = (given: unknown, options: unknown = { level: 'expert', seed: 1, budget: 100 }) => {
    const chosen = chooseMove(given as never, options as never);
    return chosen.ok ? 'moved' : chosen.error.code;
  };
  for (const options of [
    { level: 'hard' },
    { budget: -1 },
    { budget: Infinity },
    { depth: 3 },
    null,
  ]) {
    expect(code(seen, options)).toBe('invalid-options');
  }
  expect([code(view(state)), code(view(state, 2))]).toEqual(['not-your-turn', 'not-your-turn']);
  expect(code(view(randomGame('classic', 1).at(-1)!, 0))).toBe('game-over');
  expect([code(state), code({ ...seen, counts: [20, 13, 20, 20] })]).toEqual([
    'invalid-view',
    'invalid-view',
  ]);
  const passes = [1, 2, 3, 0, 1].map((seat) => ({ type: 'pass', seat }));
  expect(code({ ...seen, history: [...seen.history, ...passes, ...passes] })).toBe('moved');
  const survives = fc.property(
    fc.constantFrom(...Object.keys(seen)),
    fc.jsonValue(),
    (field, junk) =>
      ['moved', 'invalid-view', 'not-your-turn', 'game-over'].includes(
        code({ ...seen, [field]: junk }),
      ),
  );
  fc.assert(survives, { seed: 1, numRuns: 300 });
});
