import { expect, test } from 'vitest';
import { checkBudget, checkOptions } from './options';
import { unwrap } from './result';

test('an unknown option is named, unless it is undefined', () => {
  expect(checkOptions({ seed: 1, other: undefined }, ['seed']).ok).toBe(true);
  expect(() => unwrap(checkOptions({ sead: 1 }, ['seed', 'deck']))).toThrow(
    'There is no option "sead". Use: seed, deck.',
  );
});

test.each([null, 5, 'expert', [[]]])('%j is not a set of options', (options) => {
  expect(checkOptions(options, [])).toMatchObject({ error: { code: 'invalid-options' } });
});

test('a budget is a whole number up to its limit', () => {
  const budgets = [0, 10, 11, Infinity, -1, 0.5, NaN, '5', null];
  expect(budgets.filter((budget) => checkBudget(budget).ok)).toEqual([0, 10, 11, Infinity]);
  expect(budgets.filter((budget) => checkBudget(budget, 10).ok)).toEqual([0, 10]);
});
