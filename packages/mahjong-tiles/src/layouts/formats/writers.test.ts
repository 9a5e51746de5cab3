import { Random, unwrap } from '@parlour/game-kit';
import { describe, expect, it } from 'vitest';
import { randomShape, tower } from '../../../test/plain-rules';
import { byLayerThenRow } from '../../board/layout';
import { formatKMahjongg, formatMah, LAYOUTS, parseLayouts, type Layout } from '../index';

// prettier-ignore
const PERCH: Layout = { name: 'Perch', slots: [[1, 0, 1], [0, 0, 0], [2, 0, 0], [5, 0, 0]] };

it('writes what KMahjongg reads', () => {
  expect(unwrap(formatKMahjongg(PERCH)).split('\n')).toEqual([
    ...['kmahjongg-layout-v1.1', '# name: Perch', 'w7', 'h2', 'd2'],
    ...['# Level 0', '1212.12', '4343.43', '# Level 1', '.12....', '.43....', ''],
  ]);
});

it('writes what ffalt/mah reads', () => {
  const map = JSON.parse('[[0, [[0, [[0, 2], 5]]]], [1, [[0, [1]]]]]');
  expect(JSON.parse(unwrap(formatMah(PERCH)))).toEqual({
    mah: '1.0',
    boards: [{ id: expect.stringMatching(/^\d+$/), name: 'Perch', map }],
  });
  expect(unwrap(parseLayouts(unwrap(formatMah(LAYOUTS))))).toEqual(LAYOUTS);
});

it('refuses a grid too large to read back', () => {
  const layout: Layout = { name: 'Far', slots: [[9000, 9000, 0]] };
  expect(formatKMahjongg(layout)).toMatchObject({ error: { code: 'too-large' } });
});

describe.each([formatKMahjongg, formatMah])('%o', (format) => {
  const readBack = (layout: Layout) => unwrap(parseLayouts(unwrap(format(layout))))[0]!;

  it('loses nothing of a layout', () => {
    const random = Random.fromSeed('writers');
    for (let round = 0; round < 100; round++) {
      const shape = randomShape(random, 1 + random.int(60));
      const slots = shape.slots.toSorted(byLayerThenRow);
      const layout = { name: '龜 "1" #', author: 'Zoë', ...shape };
      expect({ cover: 'next', ...readBack(layout) }).toEqual({ ...layout, slots });
    }
  });

  it('keeps a name with line breaks out of the grid, and shifts negative coordinates', () => {
    expect(readBack({ name: 'Two\nw1\r1', slots: tower(-3, 2) })).toEqual({
      name: 'Two w1 1',
      slots: tower(0, 2),
    });
  });

  it('refuses overlapping slots', () => {
    const layout = { name: 'Clash', slots: [...tower(0, 1), ...tower(1, 1)] };
    expect(format(layout)).toMatchObject({ error: { code: 'overlapping-slots' } });
  });
});
