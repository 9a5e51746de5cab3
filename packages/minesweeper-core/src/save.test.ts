import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { gameOn, play } from '../test/positions';
import { boardOf, createGame, loadGame, saveGame, seedOf, unwrap, view } from '.';

const FIXTURE = readFileSync(new URL('fixtures/save-v1.json', import.meta.url), 'utf8');
const fresh = unwrap(createGame({ preset: 'expert', noGuess: true, seed: 'saved' }));

test.each([
  ['unstarted', play(fresh, ['flag', 9, 9])],
  ['under way', play(fresh, ['reveal', 3, 3])],
  ['lost', play(gameOn(['*..', '..*']), ['question', 1, 0], ['reveal', 0, 0])],
  ['won', play(gameOn(['*..']), ['reveal', 2, 0])],
  [
    'largest',
    play(
      unwrap(createGame({ width: 1000, height: 1000, mines: 200_000, seed: '\0'.repeat(256) })),
      ['reveal', 0, 0],
    ),
  ],
])('a game comes back whole: %s', (_, state) => {
  expect(unwrap(loadGame(saveGame(state)))).toEqual(state);
});

test('an unstarted save deals the board that its seed would have', () => {
  const loaded = unwrap(loadGame(saveGame(fresh)));
  expect(boardOf(play(loaded, ['reveal', 3, 3]))).toEqual(boardOf(play(fresh, ['reveal', 3, 3])));
});

test('version 1 opens', () => {
  const state = unwrap(loadGame(FIXTURE));
  expect(seedOf(state)).toBe('first');
  expect(view(state)).toMatchObject({ rows: ['F100', '1211', '.Q..'], flags: 1, safeLeft: 3 });
  expect(view(state).start).toEqual({ x: 3, y: 0 });
  expect(view(play(state, ['reveal', 2, 2])).status).toBe('lost');
});

test.each([
  ['a false number', { rows: ['F200', '1211', '.Q..'] }],
  ['a number on a mine', { rows: ['1100', '1211', '.Q..'] }],
  ['an explosion on a safe cell', { rows: ['F100', '1211', 'XQ..'] }],
  ['a short row', { rows: ['F100', '121', '.Q..'] }],
  ['a missing mine', { board: ['*...', '....', '....'] }],
  ['numbers without a board', { board: null, start: null }],
  ['a first cell off the board', { start: { x: 4, y: 0 } }],
  ['no rules', { rules: {} }],
  ['no seed', { seed: undefined }],
  ['another format', { format: 'puzzle-core' }],
])('refuses a save with %s', (_, damage) => {
  const text = JSON.stringify({ ...JSON.parse(FIXTURE), ...damage });
  expect(loadGame(text).error.code).toBe('invalid-save');
});

test('refuses a save that is cut short, newer or too large', () => {
  expect(loadGame(FIXTURE.slice(0, 50)).error.code).toBe('invalid-save');
  expect(loadGame(FIXTURE.replace('"version":1', '"version":2')).error.code).toBe('newer-save');
  expect(loadGame(' '.repeat(3e6)).error.code).toBe('too-large');
});
