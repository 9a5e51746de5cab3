import { expect, test } from 'vitest';
import { applyMove, legalMoves, resolveRules, unwrap, view, type Move } from '../index';
import { bruteForce, subsets } from '../test/reference';
import { manyRules, randomGame, tableWith } from '../test/tables';

const text = (move: Move) => (move.type === 'pass' ? 'pass' : move.cards.join(' '));

test.each(manyRules(24))(
  '%s: legalMoves equals brute force over subsets',
  { timeout: 60_000 },
  (name, ruleSet) => {
    const rules = unwrap(resolveRules(ruleSet));
    const games = typeof ruleSet === 'string' ? [1, 2, 3] : [name.length];
    const states = games.flatMap((seed) => randomGame(ruleSet, seed).slice(0, -1));
    states.forEach((state, at) => {
      const seen = view(state, view(state).turn);
      // Big hands have tens of thousands of subsets, so only some of their turns are tried.
      if (seen.hand.length > 13 && at % 8 > 0) return;
      const listed = legalMoves(JSON.parse(JSON.stringify(seen))).map(text);
      expect(listed.toSorted()).toEqual(bruteForce(seen, rules).sort());

      if (seen.hand.length > 7 && at > 0) return;
      const seat = seen.seat!;
      const tried: Move[] = subsets(seen.hand.slice(0, 10)).map((cards) => ({
        type: 'play',
        seat,
        cards,
      }));
      tried.push({ type: 'pass', seat });
      const misjudged = tried.filter(
        (move) => applyMove(state, move).ok !== listed.includes(text(move)),
      );
      expect(misjudged).toEqual([]);
    });
  },
);

test('three jacks make three pairs', () => {
  const moves = legalMoves(view(tableWith('classic', 'JD JH JS'), 0)).map(text);
  expect(moves.filter((move) => /^J. J.$/.test(move))).toEqual(['JD JH', 'JD JS', 'JH JS']);
});

test('a spectator, a waiting seat and a finished deal have no moves', () => {
  const state = tableWith('classic');
  expect(legalMoves(view(state))).toEqual([]);
  expect(legalMoves(view(state, 1))).toEqual([]);
  const over = randomGame('classic', 1).at(-1)!;
  expect([0, 1, 2, 3].flatMap((seat) => legalMoves(view(over, seat)))).toEqual([]);
});
