import { describe, expect, it } from 'vitest';
import { Random } from './random';
import { resolveSeed } from './seed';

const draws = (random: Random, count: number) =>
  Array.from({ length: count }, () => random.uint32());

describe('Random', () => {
  it('matches the reference output of xoshiro128**', () => {
    expect(draws(new Random([1, 2, 3, 4]), 6)).toEqual([
      11520, 0, 5927040, 70819200, 2031721883, 1637235492,
    ]);
  });

  it('keeps its seeded shuffles for good', () => {
    expect(
      Random.fromSeed(42)
        .shuffle([...'abcdefghijklmnop'])
        .join(''),
    ).toMatchInlineSnapshot(`"kcmehlpaigfbdjon"`);
  });

  it('treats a number and its text as one seed, and streams as different ones', () => {
    expect(draws(Random.fromSeed(42), 4)).toEqual(draws(Random.fromSeed('42'), 4));
    expect(draws(Random.fromSeed('bc', 'a'), 4)).not.toEqual(draws(Random.fromSeed('c', 'ab'), 4));
  });

  it('resumes from its state', () => {
    const random = Random.fromSeed('resume');
    draws(random, 5);
    expect(draws(new Random(random.state()), 5)).toEqual(draws(random, 5));
  });

  it('shuffles uniformly across consecutive seeds', () => {
    const counts = new Map<string, number>();
    for (let seed = 0; seed < 24_000; seed++) {
      const order = Random.fromSeed(seed).shuffle([0, 1, 2, 3]).join('');
      counts.set(order, (counts.get(order) ?? 0) + 1);
    }
    const chiSquare = [...counts.values()].reduce(
      (sum, seen) => sum + (seen - 1000) ** 2 / 1000,
      0,
    );
    expect(counts.size).toBe(24);
    expect(chiSquare).toBeLessThan(49.7); // 23 degrees of freedom, p = 0.001
  });

  it('throws instead of looping on an empty range', () => {
    expect(() => Random.fromSeed(1).pick([])).toThrow(RangeError);
  });
});

describe('resolveSeed', () => {
  it('draws 128 fresh bits when there is no seed', () => {
    const drawn = resolveSeed(undefined);
    expect(drawn).toEqual({ ok: true, value: expect.stringMatching(/^[0-9a-f]{32}$/) });
    expect(resolveSeed(undefined)).not.toEqual(drawn);
  });

  it.each([NaN, Infinity, null, {}, 'x'.repeat(257)])('refuses %s', (seed) => {
    expect(resolveSeed(seed)).toMatchObject({ ok: false, error: { code: 'invalid-seed' } });
  });
});
