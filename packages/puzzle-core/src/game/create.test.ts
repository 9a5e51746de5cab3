import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  chooseGrid,
  createGame,
  CUTS,
  loadGame,
  progress,
  saveGame,
  seedOf,
  unwrap,
  view,
} from '..';
import { anyJigsaw, boundsOnTable, countOverlaps, game, play } from '../../test/games';

const VALID = { columns: 4, rows: 3, width: 400, height: 300 };

describe('the scatter', () => {
  test('keeps every piece on the table, off the frame and off the others', () => {
    fc.assert(
      fc.property(anyJigsaw, (options) => {
        const state = game(options);
        const { table } = view(state);
        const onTable = ({ x, y, width, height }) =>
          x >= 0 && y >= 0 && x + width <= table.width && y + height <= table.height;
        expect(countOverlaps(state)).toBe(0);
        expect(boundsOnTable(state).every(onTable)).toBe(true);
      }),
      { seed: 1, numRuns: 150 },
    );
  });

  test('joins none of 5,000 pieces', () => {
    const state = game({ columns: 100, rows: 50, width: 4000, height: 2000 });
    expect(new Set(view(state).pieces.map(({ group }) => group)).size).toBe(5000);
    expect(progress(state)).toEqual({ placed: 0, total: 5000 });
    expect(countOverlaps(state)).toBe(0);
  });

  test('turns pieces only when asked', () => {
    const rotations = (rotation) =>
      new Set(view(game({ columns: 8, rotation })).pieces.map((piece) => piece.rotation));
    expect(rotations(false)).toEqual(new Set([0]));
    expect(rotations(true)).toEqual(new Set([0, 90, 180, 270]));
  });

  test.each([0.5, 2])('fills proportions of %d, and gathers into others', (aspect) => {
    const proportions = (state) => {
      const extent = (axis) => {
        const all = view(state).pieces.map((piece) => piece[axis]);
        return Math.max(...all) - Math.min(...all);
      };
      return extent('x') / extent('y');
    };
    const state = game({ columns: 20, rows: 15, aspect });
    const turned = play(state, { type: 'gather', aspect: 1 / aspect }).state;
    expect(Math.abs(proportions(state) / aspect - 1)).toBeLessThan(0.15);
    expect(Math.abs(proportions(turned) * aspect - 1)).toBeLessThan(0.15);
  });

  test.each([
    { columns: 2, rows: 1, width: 1e7, height: 0.001, aspect: 0.1 },
    { columns: 2, rows: 900, width: 1e7, height: 0.001 },
    { columns: 900, rows: 1, width: 0.001, height: 1e7, rotation: true },
  ])('copes with slivers: %o', (options) => {
    const { state } = play(game(options), { type: 'gather', x: 0, y: 0, aspect: 0.1 });
    expect(loadGame(saveGame(state)).ok).toBe(true);
  });
});

describe('createGame', () => {
  test.each(CUTS)('makes from 2 to 20,000 %s pieces', (cut) => {
    expect(view(game({ cut, columns: 2, rows: 1 })).pieces).toHaveLength(2);
    expect(view(game({ cut, columns: 200, rows: 100 })).pieces).toHaveLength(20_000);
  });

  test('draws a seed that makes the same game again', () => {
    const state = unwrap(createGame(VALID));
    expect(view(game({ seed: seedOf(state) }))).toEqual(view(state));
    expect(seedOf(unwrap(createGame(VALID)))).not.toBe(seedOf(state));
  });

  test.each([
    [{ columns: 1, rows: 1 }, /2 to 20,000 pieces, not 1/],
    [{ columns: 20_001, rows: 1 }, /not 20001/],
    [{ columns: 1e9, rows: 1e9 }, /2 to 20,000/],
    [{ columns: -2, rows: -2 }, /columns/],
    [{ rows: 2.5 }, /rows/],
    [{ rows: '3' }, /rows.*"3"/],
    [{ width: 0 }, /width.*not 0/],
    [{ width: -1 }, /width/],
    [{ height: NaN }, /height.*NaN/],
    [{ height: Infinity }, /height.*Infinity/],
    [{ height: undefined }, /height.*nothing/],
    [{ cut: 'stars' }, /tabs, square.*"stars"/],
    [{ rotation: 'yes' }, /rotation/],
    [{ snap: 2 }, /snap/],
    [{ aspect: 0 }, /aspect/],
    [{ generator: 2 }, /generator 1, not 2/],
    [{ preset: 'easy' }, /preset/],
    [{ preset: 'classic', rotation: true }, /do not turn/],
    [{ preset: 'classic', columns: 0 }, /columns/],
  ])('refuses %o', (change, message) => {
    expect(createGame({ ...VALID, ...change })).toEqual({
      ok: false,
      error: { code: 'invalid-options', message: expect.stringMatching(message) },
    });
  });

  test('refuses a bad seed, and no options at all', () => {
    expect(createGame({ ...VALID, seed: NaN }).error.code).toBe('invalid-seed');
    expect(createGame().error.code).toBe('invalid-options');
  });
});

describe('chooseGrid', () => {
  test.each([
    [1500, 1000, 24, 6, 4],
    [1000, 1000, 100, 10, 10],
    [1600, 1200, 300, 20, 15],
    [1000, 2000, 2, 1, 2],
    [1000, 100, 10, 10, 1],
  ])('cuts %d × %d into about %d as %d × %d', (width, height, pieces, columns, rows) => {
    expect(unwrap(chooseGrid({ width, height, pieces }))).toEqual({ columns, rows });
  });

  test('stays near the count, with nearly square pieces, within the limit', () => {
    const side = fc.integer({ min: 1000, max: 3000 });
    const count = fc.oneof(fc.integer({ min: 40, max: 20_000 }), fc.constant(20_000));
    fc.assert(
      fc.property(side, side, count, (width, height, pieces) => {
        const { columns, rows } = unwrap(chooseGrid({ width, height, pieces }));
        expect(Math.abs((columns * rows) / pieces - 1)).toBeLessThan(0.12);
        expect(Math.abs(Math.log(width / columns / (height / rows)))).toBeLessThan(0.3);
        expect(columns * rows).toBeLessThanOrEqual(20_000);
      }),
      { seed: 2, numRuns: 60 },
    );
  });

  test.each([{ pieces: 1 }, { pieces: 20_001 }, { pieces: NaN }, { width: 0 }, { cut: 7 }])(
    'refuses %o',
    (change) => {
      const result = chooseGrid({ width: 40, height: 30, pieces: 12, ...change });
      expect(result.error.code).toBe('invalid-options');
    },
  );
});
