import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { clears } from '../../test/plain-rules';
import { createGame, unwrap, view } from '../solitaire';
import { solve } from '../solver';
import { LAYOUTS } from './index';

it.each(LAYOUTS)(
  '$name rests on the table, uses whole groups of one set, and can be won',
  (layout) => {
    const { slots } = layout;
    const floating = slots.filter(
      ([x, y, z]) =>
        z > 0 &&
        !slots.some(([u, v, w]) => w === z - 1 && Math.abs(u - x) < 2 && Math.abs(v - y) < 2),
    );
    expect(floating).toEqual([]);
    expect(slots.length % 4).toBe(0);
    expect(slots.length).toBeLessThanOrEqual(144);
    const position = view(unwrap(createGame({ layout, seed: 1 })));
    expect(clears(position, unwrap(solve(position)).moves)).toBe(true);
  },
);

it('has upright layouts, at most seven tiles wide, for phones', () => {
  expect(LAYOUTS.filter(({ slots }) => slots.every(([x]) => x <= 12))).toHaveLength(6);
});

it('keeps its layouts for good, since seeds deal onto them', () => {
  const digests = LAYOUTS.map(
    ({ name, slots }) =>
      `${name} ${createHash('sha256').update(slots.join(' ')).digest('hex').slice(0, 8)}`,
  );
  expect(digests).toMatchInlineSnapshot(`
    [
      "Turtle ec42b800",
      "Butterfly 2169b662",
      "Pagoda 7f2b98ed",
      "Koi 4bdd9fa9",
      "Moon Bridge 5b35181b",
      "Sailing Junk 50437541",
      "Lotus 0b0826f0",
      "Courtyard bf7519c9",
      "Fan 163fa42b",
      "Twin Peaks f4780fef",
      "Pebble 695db197",
      "Hatchling 11fa6d91",
      "Kite df3f571d",
      "Hourglass a1908a49",
      "Lantern a27924c6",
      "Vase bb02a333",
    ]
  `);
});
