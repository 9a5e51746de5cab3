import { createHash } from 'node:crypto';
import { Random } from '@parlour/game-kit';
import { describe, expect, it } from 'vitest';
import { clears, isWinnable, looseTiles, randomShape, tower } from '../../test/plain-rules';
import { solve } from '../solver';
import { TILES } from '../tiles';
import { createGame, seedOf, unwrap, view, type GameOptions, type Slot } from './index';

const deal = (options: GameOptions) => view(unwrap(createGame(options)));
const named = (slots: Slot[]) => ({ name: 'Test', slots });
const digest = (options: GameOptions) =>
  createHash('sha256').update(deal(options).tiles.join()).digest('hex').slice(0, 16);

/** Half its tiles are in one tower, so every match must take from the tower. */
const tight = (count: number) => named([...tower(0, count / 2), ...looseTiles(count / 2)]);

describe('createGame', () => {
  it('deals one full set on the Turtle, with 35 tiles free', () => {
    const { tiles, free, name } = deal({});
    const counts = TILES.map((tile) => tiles.filter((other) => other === tile).length);
    expect(counts).toEqual([...Array(34).fill(4), ...Array(8).fill(1)]);
    expect([name, free.filter(Boolean).length]).toEqual(['Turtle', 35]);
  });

  it('keeps the deals of generator 1 for good', () => {
    expect(digest({ seed: 42 })).toBe(digest({ seed: '42', generator: 1 }));
    expect([
      digest({ seed: 42 }),
      digest({ seed: 42, deal: 'random' }),
      digest({ seed: 42, layout: tight(146) }),
    ]).toMatchInlineSnapshot(`
      [
        "8f4a8a7acd7a7a04",
        "ba0ebb6d335c0ac9",
        "46d5534b1b3547de",
      ]
    `);
  });

  it('tells the seed that it drew', () => {
    const state = unwrap(createGame());
    expect(deal({ seed: seedOf(state) })).toEqual(view(state));
    expect(deal({}).tiles).not.toEqual(view(state).tiles);
  });

  it('deals a winnable game on exactly the layouts that allow one', () => {
    const random = Random.fromSeed('shapes');
    let refused = 0;
    for (let seed = 0; seed < 1500; seed++) {
      const shape = randomShape(random, 2 * (1 + random.int(8)));
      const game = createGame({ layout: { name: 'Heap', ...shape }, seed });
      expect(game.ok).toBe(isWinnable({ ...shape, groups: shape.slots.map(() => 0) }));
      if (game.ok) expect(isWinnable(view(game.value))).toBe(true);
      else expect(game.error.code).toBe('no-winnable-deal');
      refused += Number(!game.ok);
    }
    expect(refused).toBeGreaterThan(100);
  });

  it.each([2, 6, 74, 146, 288, 1000])(
    'deals %i tiles where random deals almost never win',
    (count) => {
      const position = deal({ layout: tight(count), seed: count });
      expect(clears(position, unwrap(solve(position)).moves)).toBe(true);
      const sizes = [...Array(36).keys()].map(
        (group) => position.groups.filter((g) => g === group).length,
      );
      expect(Math.max(...sizes)).toBeLessThanOrEqual(4 * Math.ceil(count / 144));
      expect(sizes.filter((size) => size % 4 !== 0)).toHaveLength((count % 4) / 2);
    },
  );

  it('deals at random only when asked to', () => {
    const position = deal({ layout: tight(72), seed: 1, deal: 'random' });
    expect(unwrap(solve(position)).winnable).toBe(false);
  });

  it('gives the count of an odd layout', () => {
    expect(createGame({ layout: named(looseTiles(151)) })).toMatchObject({
      error: { code: 'odd-tile-count', message: expect.stringContaining('151') },
    });
  });

  it('is not changed by later changes to its options', () => {
    const options = { layout: named(looseTiles(2)), tiles: [TILES[0], TILES[0]] };
    const state = unwrap(createGame(options));
    const before = structuredClone(view(state));
    options.tiles.pop();
    (options.layout.slots[0] as unknown as number[])[0] = 99;
    expect(view(state)).toEqual(before);
  });

  it.each([
    [null, 'invalid-options'],
    [{ deal: 'easy' }, 'invalid-options'],
    [{ generator: 2 }, 'invalid-options'],
    [{ seed: NaN }, 'invalid-seed'],
    [{ layout: 'Turtle' }, 'invalid-layout'],
    [{ layout: { slots: looseTiles(2) } }, 'invalid-layout'],
    [{ layout: named([]) }, 'invalid-layout'],
    [{ layout: named(Array(2)) }, 'invalid-layout'],
    [{ layout: named([...tower(0.5, 1), ...tower(4, 1)]) }, 'invalid-layout'],
    [{ layout: named([...tower(0, 1), [1, 1, 0]]) }, 'overlapping-slots'],
    [{ layout: named(looseTiles(1002)) }, 'too-large'],
    [{ layout: named([...tower(0, 501), ...looseTiles(499)]) }, 'no-winnable-deal'],
    [{ tiles: ['circle-1', 'circle-1'] }, 'invalid-options'],
    [{ layout: named(looseTiles(2)), tiles: ['circle-1', 'circle-2'] }, 'invalid-options'],
    [{ layout: named(looseTiles(2)), tiles: ['joker', 'joker'] }, 'invalid-options'],
  ])('refuses bad options %#', (options, code) => {
    expect(createGame(options as never)).toMatchObject({ error: { code } });
  });
});
