import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import {
  applyMove,
  createGame,
  legalMoves,
  loadGame,
  saveGame,
  seedOf,
  unwrap,
  view,
} from './index';

const VERSION_1 = readFileSync(new URL('fixtures/save-v1.json', import.meta.url), 'utf8');

it('resumes a game at every point, later shuffles included', () => {
  let state = unwrap(createGame({ seed: 'save' }));
  for (let turn = 1; turn <= 30; turn++) {
    const move = turn % 7 ? legalMoves(view(state))[0]! : ({ type: 'shuffle' } as const);
    const resumed = unwrap(applyMove(unwrap(loadGame(saveGame(state))), move)).state;
    state = unwrap(applyMove(state, move)).state;
    expect(resumed).toEqual(state);
  }
});

it('opens a version 1 save', () => {
  const state = unwrap(loadGame(VERSION_1));
  expect(seedOf(state)).toBe('7');
  expect(view(state)).toMatchObject({
    name: 'Steps',
    cover: 'any',
    tiles: [null, 'flower-plum', 'wind-east', 'wind-east', 'flower-orchid', null],
    removed: [{ slots: [0, 5], tiles: ['circle-3', 'circle-3'] }],
    shuffles: 1,
    status: 'playing',
  });
});

it.each([
  [{ version: 2 }, 'newer-save'],
  [{ layout: undefined }, 'invalid-save'],
  [{ tiles: undefined }, 'invalid-save'],
  [{ seed: undefined }, 'invalid-save'],
  [{ generator: 0 }, 'invalid-save'],
  [{ shuffles: -1 }, 'invalid-save'],
  [{ tiles: Array(6).fill('joker') }, 'invalid-save'],
  [
    {
      removed: [
        [0, 5],
        [0, 5],
      ],
    },
    'invalid-save',
  ],
  [{ removed: [[1, 4]] }, 'invalid-save'],
  [{ removed: [null] }, 'invalid-save'],
])('refuses a save with %j', (change, code) => {
  const text = JSON.stringify({ ...JSON.parse(VERSION_1), ...change });
  expect(loadGame(text)).toMatchObject({ error: { code } });
});
