import { describe, expect, it } from 'vitest';
import { tileName, TILES } from '../index';
import { spriteSvg, THEMES, tileSvg } from './index';
import { idsIn, PURE_INKS, raster, referencesIn } from './test/raster';

describe('tileSvg', () => {
  it.each(TILES)('%s has its name as a tooltip and needs nothing outside itself', (tile) => {
    const svg = tileSvg(tile);
    expect(svg).toContain(`aria-label="${tileName(tile)}"><title>${tileName(tile)}</title>`);
    expect(svg).not.toMatch(/<text|<image|<style|font|NaN|undefined/);
    expect(new Set(referencesIn(svg))).toEqual(new Set(idsIn(svg).map((id) => `#${id}`)));
  });

  it('shows a face, its side and a backing, lit from the top left', () => {
    const { rgba } = raster(tileSvg('blank', { theme: { face: '#ccc', back: '#00c' } }), 4);
    const light = (x, y) => rgba(x, y)[2];
    expect(light(8, 8)).toBeGreaterThan(light(52, 72));
    expect(light(30, 40)).toBeGreaterThan(light(61.5, 40));
    expect(light(61.5, 40)).toBeGreaterThan(light(30, 81.5));
    expect(rgba(61.5, 40)[0]).toBeGreaterThan(120);
    expect(rgba(64.5, 40)[0]).toBeLessThan(20);
    expect(light(64.5, 40)).toBeGreaterThan(light(30, 84.5));
  });

  it('gives different pictures different ids, and the same picture the same markup', () => {
    const looks = Object.keys(THEMES).flatMap((theme) => [{ theme }, { theme, sideways: true }]);
    const ids = looks.flatMap((look) => TILES.flatMap((tile) => idsIn(tileSvg(tile, look))));
    expect(new Set(ids).size).toBe(ids.length);
    expect(tileSvg('circle-1')).toBe(tileSvg('circle-1'));
    expect(idsIn(tileSvg('back', { idPrefix: 'mine' })).every((id) => id.startsWith('mine-'))).toBe(
      true,
    );
  });

  it('draws a flat tile with no ids at all', () => {
    expect(tileSvg('bamboo-1', { flat: true })).not.toMatch(/ id=|Gradient/);
  });

  it.each([
    [{}, 'width="66" height="86"'],
    [{ width: 33 }, 'width="33" height="43"'],
    [{ width: '1.5em', flat: true }, 'width="1.5em" height="2em"'],
    [{ width: '100%' }, 'width="100%" role'],
    [{ sideways: true }, 'width="86" height="66"'],
  ])('sizes %j as %s', (options, size) => {
    expect(tileSvg('wind-east', options)).toContain(size);
  });

  it('turns a sideways tile to the left', () => {
    const { inksIn } = raster(
      tileSvg('circle-2', { sideways: true, flat: true, theme: PURE_INKS }),
      2,
    );
    expect([inksIn(0, 0, 40, 60), inksIn(40, 0, 80, 60)]).toEqual(['G', 'B']);
  });

  it('keeps a label as text, and hides a tile with an empty one', () => {
    const svg = tileSvg('back', { label: '"><script>&\u0000\uD800' });
    expect(svg).toContain('<title>&quot;&gt;&lt;script&gt;&amp;  </title>');
    expect(raster(svg).width).toBe(66);
    expect(tileSvg('back', { label: '' })).toMatch(/aria-hidden="true"><defs>/);
  });

  it.each(['rebeccapurple', 'rgb(1 2 3 / 50%)', 'var(--ink, #000)'])(
    'takes the colour %s',
    (red) => {
      expect(tileSvg('dragon-red', { theme: { red } })).toContain(`fill="${red}"`);
    },
  );

  it.each([
    ['circle-10', {}, 'invalid-tile', /"circle-10" is not a tile/],
    ['back', null, 'invalid-options', /must be an object/],
    ['back', { theme: 'toString' }, 'invalid-options', /ivory, bamboo/],
    ['back', { theme: { fase: 'red' } }, 'invalid-options', /not "fase"/],
    ['back', { theme: { face: '" onload="x' } }, 'invalid-options', /theme.face/],
    ['back', { theme: { face: 'URL(//host/x)' } }, 'invalid-options', /theme.face/],
    ['back', { width: NaN }, 'invalid-options', /width/],
    ['back', { width: 0 }, 'invalid-options', /width/],
    ['back', { flat: 'false' }, 'invalid-options', /flat/],
    ['circle-5', { red: 'no' }, 'invalid-options', /red must be true or false/],
    ['back', { idPrefix: 'a b' }, 'invalid-options', /idPrefix/],
    ['back', { label: 3 }, 'invalid-options', /label/],
  ])('throws for %s with %j', (tile, options, code, message) => {
    expect(() => tileSvg(tile, options)).toThrow(
      expect.objectContaining({ code, message: expect.stringMatching(message) }),
    );
  });
});

describe('themes', () => {
  const luminance = (hex) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, weight, channel) => {
      const value = parseInt(hex.slice(1 + 2 * channel, 3 + 2 * channel), 16) / 255;
      return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
    }, 0.05);

  it.each(Object.entries(THEMES))('%s has a contrast of 4.5 in its four main inks', (_, theme) => {
    for (const ink of [theme.black, theme.red, theme.green, theme.blue]) {
      const ratio = luminance(ink) / luminance(theme.face);
      expect(Math.max(ratio, 1 / ratio)).toBeGreaterThanOrEqual(4.5);
    }
  });
});

describe('spriteSvg', () => {
  it('has each face once, with the back, the blank and the red fives', () => {
    const names = [...TILES, 'back', 'blank', 'character-5-red', 'circle-5-red', 'bamboo-5-red'];
    expect(idsIn(spriteSvg({ flat: true, idPrefix: 'set' })).sort()).toEqual(
      names.map((name) => `set-${name}`).sort(),
    );
  });

  it.each([
    ['season-fall', 'season-fall', false],
    ['circle-5-red', 'circle-5', true],
  ])('draws #mahjong-%s as tileSvg does', (symbol, tile, red) => {
    const sheet = spriteSvg({ theme: 'jade' }).replace(/^<svg[^>]*>|<\/svg>$/g, '');
    const page = `<svg xmlns="http://www.w3.org/2000/svg" width="66" height="86">${sheet}<use href="#mahjong-${symbol}"/></svg>`;
    const alone = raster(tileSvg(tile, { theme: 'jade', red })).pixels;
    // A symbol is clipped, which smooths its edges a little differently.
    expect(
      raster(page).pixels.filter((value, at) => Math.abs(value - alone[at]) > 32),
    ).toHaveLength(0);
  });
});
