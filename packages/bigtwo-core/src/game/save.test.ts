import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadGame, saveGame, seedOf, unwrap, view } from '../index';
import { manyRules, randomGame } from '../test/tables';

const fixture = readFileSync(new URL('../fixtures/save-v1.json', import.meta.url), 'utf8');
const changed = (change: object) => JSON.stringify({ ...JSON.parse(fixture), ...change });

test.each(manyRules(8))('%s: a save brings back the very state', (_, rules) => {
  const states = randomGame(rules, 9);
  for (const state of [states[0]!, states[7]!, states.at(-1)!]) {
    expect(unwrap(loadGame(saveGame(state)))).toEqual(state);
  }
});

test('a version 1 save opens, also with a byte order mark and CRLF', () => {
  const state = unwrap(loadGame(`\uFEFF${fixture}\r\n`));
  expect(seedOf(state)).toBe('fixture');
  expect(view(state).counts).toMatchInlineSnapshot(`
    [
      3,
      12,
      12,
      7,
    ]
  `);
  expect(view(state).rules).toEqual({ preset: 'pagat', bombs: 'any' });
});

test.each([
  [fixture.slice(0, 80), 'invalid-save', 'not JSON'],
  [changed({ version: 2 }), 'newer-save', 'version 2'],
  [changed({ deck: '3D 4D' }), 'invalid-save', 'A deck is a list of 52'],
  [changed({ moves: ['pass'] }), 'invalid-save', 'Move 1 is illegal'],
  [changed({ rules: undefined }), 'invalid-save', 'no rules'],
  [' '.repeat(200_000), 'too-large', 'limit'],
])('a bad save is refused (%#)', (text, code, message) => {
  expect(loadGame(text)).toMatchObject({
    error: { code, message: expect.stringContaining(message) },
  });
});

test('junk in any field is refused or harmless', () => {
  const field = fc.constantFrom('rules', 'seed', 'deck', 'leader', 'moves');
  const property = fc.property(field, fc.jsonValue(), (name, junk) => {
    const loaded = loadGame(changed({ [name]: junk }));
    return loaded.ok ? loadGame(saveGame(loaded.value)).ok : loaded.error.code === 'invalid-save';
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
