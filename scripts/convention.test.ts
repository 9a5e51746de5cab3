// What docs/libraries.md promises of all five libraries, checked on the built packages.
import { createRequire } from 'node:module';
import { describe, expect, test } from 'vitest';
import { LIBRARIES } from './workspace';

const require = createRequire(import.meta.url);
const firstLegal = (library, seen) => library.legalMoves(seen)[0];

const GAMES = [
  ['minesweeper-core', { preset: 'expert' }, firstLegal],
  ['mahjong-tiles/solitaire', {}, firstLegal],
  ['bigtwo-core', { leader: 0 }, firstLegal],
  ['puzzle-core', { preset: 'classic' }, () => ({ type: 'drop', piece: 0, x: 5, y: 5 })],
  [
    'foilmaker-protocol/game',
    { players: ['Ann', 'Bo'], deck: [{ clue: 'A holder for a hot cup', answer: 'zarf' }] },
    firstLegal,
  ],
] as const;

function objectsIn(value): object[] {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return [];
  return [value, ...Object.values(value).flatMap(objectsIn)];
}

function overwrite(value): void {
  for (const object of objectsIn(value)) {
    for (const key of Object.keys(object)) Reflect.set(object, key, 7);
  }
}

describe.each(GAMES)('%s', async (specifier, options, chooseMove) => {
  const library = await import(specifier);
  const { applyMove, createGame, loadGame, saveGame, seedOf, status, unwrap, view } = library;
  const deal = (seed) => unwrap(createGame({ ...options, seed }));
  const start = deal(42);
  const move = chooseMove(library, view(start, 0));
  const outcome = unwrap(applyMove(start, move));
  const save = saveGame(outcome.state);

  test('a number and its text are one seed, and a drawn seed deals again', () => {
    expect(saveGame(deal('42'))).toBe(saveGame(start));
    const drawn = deal(undefined);
    expect(saveGame(deal(seedOf(drawn)))).toBe(saveGame(drawn));
    expect(createGame({ ...options, seed: NaN }).error.code).toBe('invalid-seed');
  });

  test('a misspelt option is refused by name', () => {
    expect(createGame({ ...options, sead: 1 }).error).toEqual({
      code: 'invalid-options',
      message: expect.stringContaining('"sead"'),
    });
    expect(createGame(null).error.code).toBe('invalid-options');
  });

  test('a malformed move is refused', () => {
    for (const bad of [undefined, null, 'pass', {}, { ...move, type: 'fling' }]) {
      expect(applyMove(start, bad).error.code).toBe('invalid-move');
    }
  });

  test('a result, an outcome, a view or a save is not taken for a state', () => {
    for (const bad of [null, createGame(options), outcome, view(start), save]) {
      expect(applyMove(bad, move).error.code).toBe('invalid-state');
      for (const read of [view, status, saveGame, seedOf]) {
        expect(() => read(bad)).toThrow(expect.objectContaining({ code: 'invalid-state' }));
      }
    }
  });

  test('views and events are JSON, and a view holds the status', () => {
    const shown = [view(outcome.state, 0), outcome.events];
    expect(JSON.parse(JSON.stringify(shown))).toStrictEqual(shown);
    expect(view(outcome.state).status).toBe(status(outcome.state));
  });

  test('a frozen clone of a state plays on, under require too', () => {
    const clone = structuredClone(start);
    objectsIn(clone).forEach(Object.freeze);
    const required = require(specifier);
    expect(required.saveGame(unwrap(required.applyMove(clone, move)).state)).toBe(save);
  });

  test('nothing that a caller passes or receives can change a state', () => {
    const given = structuredClone([{ ...options, seed: 42 }, move]);
    const { state, events } = unwrap(applyMove(unwrap(createGame(given[0])), given[1]));
    overwrite([given, events, view(state, 0)]);
    expect(saveGame(state)).toBe(save);
  });

  test('a save opens as an editor leaves it, and not if cut short, newer or foreign', () => {
    const fields = JSON.parse(save);
    const edited = `\uFEFF${JSON.stringify(fields, null, 2).replaceAll('\n', '\r\n')}\r\n`;
    expect(JSON.parse(saveGame(unwrap(loadGame(edited))))).toEqual(fields);
    const codeWith = (change) => loadGame(JSON.stringify({ ...fields, ...change })).error.code;
    expect(loadGame(save.slice(0, -9)).error.code).toBe('invalid-save');
    expect(codeWith({ version: fields.version + 1 })).toBe('newer-save');
    expect(codeWith({ format: 'chess' })).toBe('invalid-save');
  });
});

test.each(LIBRARIES.flatMap(({ entries }) => entries.map(({ specifier }) => specifier)))(
  'the constants of %s are frozen',
  async (specifier) => {
    const open = Object.entries(await import(specifier)).filter(
      ([, value]) => !objectsIn(value).every(Object.isFrozen),
    );
    expect(open.map(([name]) => name)).toEqual([]);
  },
);
