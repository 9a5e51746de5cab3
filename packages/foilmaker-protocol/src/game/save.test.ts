import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { applyMove, formatResults, legalMoves, loadGame, unwrap, view } from '.';
import { Table } from './test/table';

const SAVE = readFileSync(new URL('fixtures/save-v1.json', import.meta.url), 'utf8');

test('a version 1 save opens and plays on', () => {
  const table = Object.assign(new Table(), { state: unwrap(loadGame(SAVE)) });
  expect(table.view()).toMatchObject({ rules: 'party', round: 2, phase: 'choosing' });
  expect(table.scores()).toEqual([20, 0, 0]);
  table.choose(null, 'parliament', 'wisdom').advanceTo('over');
  expect(table.scores()).toEqual([20, 15, 5]);
});

test('a newer or cut save is refused', () => {
  const newer = JSON.stringify({ ...JSON.parse(SAVE), version: 2 });
  expect(loadGame(newer)).toMatchObject({ error: { code: 'newer-save' } });
  expect(loadGame(SAVE.slice(0, 200))).toMatchObject({ error: { code: 'invalid-save' } });
});

function* damaged(value: unknown): Generator<unknown> {
  yield* [null, 0, 99, 'standings', []];
  if (typeof value !== 'object' || value === null) return;
  for (const [key, inner] of Object.entries(value)) {
    for (const other of damaged(inner))
      yield Object.assign(structuredClone(value), { [key]: other });
  }
}

test('damage to any one field is refused, or leaves a game that can be finished', () => {
  let refused = 0;
  for (const save of damaged(JSON.parse(SAVE))) {
    const loaded = loadGame(JSON.stringify(save));
    if (!loaded.ok) {
      refused++;
      continue;
    }
    let state = loaded.value;
    for (let step = 0; view(state).phase !== 'over'; step++) {
      expect(step).toBeLessThan(30);
      const [move = { type: 'advance' as const }] = legalMoves(view(state, 1));
      ({ state } = unwrap(applyMove(state, move)));
    }
    expect(formatResults(state)).toContain('Rank');
  }
  expect(refused).toBeGreaterThan(500);
});
