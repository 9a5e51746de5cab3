import { describe, expect, it } from 'vitest';
import { TILES } from '../../index';
import { tileSvg } from '../index';
import { PURE_INKS, raster } from '../test/raster';

const draw = (tile, options = {}) =>
  raster(tileSvg(tile, { theme: PURE_INKS, flat: true, ...options }), 4);

/** The outermost patch of each coin or stick; what lies within it is decoration. */
function motifs(tile) {
  const patches = draw(tile).patches();
  const tallest = Math.max(...patches.map(({ height }) => height));
  return { patches, outer: patches.filter(({ height }) => height > tallest * 0.85) };
}

/** Inks row by row, as the traditional arrangements are written. */
function rows(patches) {
  const sorted = [...patches].sort((a, b) => (Math.abs(a.y - b.y) > 4 ? a.y - b.y : a.x - b.x));
  return sorted
    .map(({ ink, y }, index) => (index > 0 && y - sorted[index - 1].y > 4 ? `/${ink}` : ink))
    .join('');
}

describe('every face', () => {
  it.each(TILES)('%s stays inside the face', (tile) => {
    const { ink } = draw(tile);
    let margin = '';
    for (let x = 2.5; x <= 57.5; x += 0.25) margin += ink(x, 2.5) + ink(x, 77.5);
    for (let y = 2.5; y <= 77.5; y += 0.25) margin += ink(2.5, y) + ink(57.5, y);
    expect(margin).toMatch(/^\.+$/);
  });

  it('differs from every other at 40 pixels wide', () => {
    const small = [...TILES, 'back', 'blank'].map((tile) => raster(tileSvg(tile, { width: 40 })));
    for (const [index, a] of small.entries()) {
      for (const b of small.slice(index + 1)) {
        const changed = a.pixels.filter(
          (value, at) => at % 4 === 1 && Math.abs(value - b.pixels[at]) > 60,
        );
        expect(changed.length).toBeGreaterThan(50);
      }
    }
  });
});

describe('written tiles', () => {
  it.each(TILES.slice(0, 9))('%s is black above red, with a red index', (tile) => {
    const { inksIn } = draw(tile);
    expect(inksIn(0, 0, 44, 38)).toBe('K');
    expect(inksIn(0, 42, 60, 80)).toBe('R');
    expect(inksIn(48, 0, 60, 16)).toBe('R');
  });

  it.each([
    ['wind-east', 'K'],
    ['wind-south', 'K'],
    ['wind-west', 'K'],
    ['wind-north', 'K'],
    ['dragon-green', 'G'],
    ['dragon-red', 'R'],
  ])('%s fills the face in %s, with a red index', (tile, ink) => {
    const { inksIn } = draw(tile);
    expect([inksIn(0, 18, 14, 80), inksIn(46, 18, 60, 80), inksIn(0, 60, 60, 80)]).toEqual([
      ink,
      ink,
      ink,
    ]);
    expect(inksIn(44, 0, 60, 16)).toBe('R');
  });

  it('frames the white dragon in alternating blocks', () => {
    const { ink, inksIn } = draw('dragon-white');
    expect([12, 18, 24, 30, 36, 42, 48].map((x) => ink(x, 10)).join('')).toBe('B.B.B.B');
    expect(inksIn(22, 22, 38, 58)).toBe('');
  });
});

describe('circles', () => {
  it.each([
    [2, 'G/B'],
    [3, 'B/R/G'],
    [4, 'BG/GB'],
    [5, 'BG/R/GB'],
    [6, 'GG/RR/RR'],
    [7, 'G/G/G/RR/RR'],
    [8, 'BB/BB/BB/BB'],
    [9, 'GGG/RRR/BBB'],
  ])('lays out %i as %s, each decorated', (rank, arrangement) => {
    const { patches, outer } = motifs(`circle-${rank}`);
    expect(rows(outer)).toBe(arrangement);
    expect(patches.length).toBeGreaterThanOrEqual(3 * rank);
  });

  it('shrinks them as their number grows, from one large disc of three inks', () => {
    const sizes = [1, 2, 3, 5, 6, 9].map((rank) => motifs(`circle-${rank}`).outer[0].width);
    expect(sizes).toEqual([...new Set(sizes)].sort((a, b) => b - a));
    expect(sizes[0]).toBeGreaterThan(48);
    expect(draw('circle-1').inksIn(0, 0, 60, 80)).toBe('BGR');
  });
});

describe('bamboos', () => {
  it.each([
    [2, 'G/G'],
    [3, 'G/GG'],
    [4, 'GG/GG'],
    [5, 'GG/R/GG'],
    [6, 'GGG/GGG'],
    [7, 'R/GGG/GGG'],
    [8, 'GGGG/GGGG'],
    [9, 'GRG/GRG/GRG'],
  ])('lays out %i as %s', (rank, arrangement) => {
    expect(rows(motifs(`bamboo-${rank}`).outer)).toBe(arrangement);
  });

  it('encloses a diamond with the slanted sticks of the eight', () => {
    const { inksIn } = draw('bamboo-8');
    const middle = (top, bottom) => inksIn(25, top, 35, bottom);
    expect([middle(6, 16), middle(28, 52), middle(64, 74)]).toEqual(['G', '', 'G']);
  });
});

describe('red fives', () => {
  it.each(['character-5', 'circle-5', 'bamboo-5'])('draws %s all in red, with a dot', (tile) => {
    const red = draw(tile, { red: true });
    expect(red.inksIn(0, 0, 60, 80)).toBe('R');
    const dot = tile === 'character-5' ? [8.5, 9] : [30, 8];
    expect([draw(tile).ink(...dot), red.ink(...dot)]).toEqual(['.', 'R']);
  });

  it('leaves other tiles alone', () => {
    expect(tileSvg('circle-4', { red: true })).toBe(tileSvg('circle-4'));
  });
});
