import { describe, expect, it } from 'vitest';
import { isTile, matches, tileName, TILES, tileSuit } from './index';

describe('the set', () => {
  it('has 42 faces with 42 names', () => {
    expect(new Set(TILES).size).toBe(42);
    expect(new Set(TILES.map(tileName)).size).toBe(42);
  });

  it.each([
    ['circle-3', 'Circle 3', 'circle'],
    ['bamboo-1', 'Bamboo 1', 'bamboo'],
    ['character-3', 'Character 3', 'character'],
    ['wind-west', 'West Wind', 'wind'],
    ['dragon-white', 'White Dragon', 'dragon'],
    ['flower-bamboo', 'Bamboo', 'flower'],
    ['season-fall', 'Fall', 'season'],
  ] as const)('calls %s %s', (tile, name, suit) => {
    expect([tileName(tile), tileSuit(tile)]).toEqual([name, suit]);
  });

  it.each(['circle-0', 'constructor', '', 3, null])('knows that %j is no tile', (value) => {
    expect(isTile(value)).toBe(false);
    expect(() => tileName(value as never)).toThrow(/is not a tile/);
    expect(() => matches('circle-1', value as never)).toThrow(/is not a tile/);
  });
});

describe('matches', () => {
  it('pairs any two flowers and any two seasons, but never one with the other', () => {
    expect(matches('flower-plum', 'flower-bamboo')).toBe(true);
    expect(matches('season-fall', 'season-spring')).toBe(true);
    expect(matches('season-fall', 'flower-plum')).toBe(false);
  });

  it('otherwise pairs equal faces only, which makes 36 groups', () => {
    expect(matches('circle-3', 'bamboo-3')).toBe(false);
    expect(matches('bamboo-1', 'flower-bamboo')).toBe(false);
    const groups = new Set(TILES.map((a) => TILES.filter((b) => matches(a, b)).join()));
    expect(groups.size).toBe(36);
  });
});
