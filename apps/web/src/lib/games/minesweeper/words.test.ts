import { unwrap } from 'minesweeper-core';
import { hint } from 'minesweeper-core/solver';
import { expect, test } from 'vitest';
import { describeVerdict, explainHint, percent } from './words';

test.each([
  [['1.1..'], 2, 0, 'The ringed 1 touches only one hidden cell, so the crossed cell is a mine.'],
  [['1.1..'], 2, 1, 'The ringed 1 already touches one proven mine, so the ticked cell is safe.'],
  [['0..'], 1, 0, 'The ringed 0 touches no mine, so the ticked cell is safe.'],
  [['11...', '.....'], 3, 0, 'A needs one mine, and B touches every cell that A can use.'],
  [['.....', '.14..', '.....'], 5, 0, 'A needs four mines, but B allows only one in the cells'],
  [['1...'], 1, 1, 'Every mine on the board is accounted for'],
  [['.1.1.'], 1, 0, 'The total decides: one mine is still to be placed.'],
  [['.1.'], 1, 0, 'at a risk of 50%'],
])('%j with %i mines, step %i', (rows, mines, step, words) => {
  const position = { width: rows[0].length, height: rows.length, mines, rows };
  expect(explainHint(unwrap(hint(position)), step, position).text).toContain(words);
});

test('only certainty is shown as 0 or 100', () => {
  expect([0, 0.001, 0.5, 0.999, 1].map(percent)).toEqual([0, 1, 50, 99, 100]);
});

test('a verdict tells bad luck from a poor guess', () => {
  const advice = { kind: 'guess', risk: 0.2 };
  expect(describeVerdict({ advice, risk: 0.2 })).toContain('just bad luck');
  expect(describeVerdict({ advice, risk: 0.5 })).toContain('the best guess had 20%');
});
