import { expect, test } from 'vitest';
import { ok } from './result';
import { defineState } from './state';

const { isState, seal, unseal } = defineState<object, { deck: number[] }>(({ deck }) => !!deck);
const state = seal({ deck: [1] });

test('a state and its clone open', () => {
  expect(unseal(structuredClone(state))).toEqual({ deck: [1] });
});

test.each([
  [ok(state), /a result.*unwrap/],
  [{ state, events: [] }, /outcome.*`state`/],
  [{ hand: [] }, /a view/],
  [null, /not null/],
  ['{"format":"x"}', /not "/],
])('%j is told from a state', (value, message) => {
  expect(isState(value)).toBe(false);
  expect(() => unseal(value as object)).toThrow(
    expect.objectContaining({ code: 'invalid-state', message: expect.stringMatching(message) }),
  );
});
