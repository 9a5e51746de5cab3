import { expect, it } from 'vitest';
import { unwrap } from '../index';
import { handSvg } from './index';
import { idsIn, PURE_INKS, raster } from './test/raster';

it('labels the picture with every tile', () => {
  expect(unwrap(handSvg("10m-1'z--x"))).toContain(
    'aria-label="Character 1, Red Character 5; East Wind (sideways); Face-down tile"',
  );
});

it('scales with the text around it', () => {
  expect(unwrap(handSvg('123m'))).toMatch(/^<svg[^>]* width="[\d.]+em" height="2em"/);
});

it('draws tiles in order on one baseline, with gaps, turns, backs and red fives', () => {
  const theme = { ...PURE_INKS, back: '#000000' };
  const svg = unwrap(handSvg("8p-2'p0sx", { flat: true, theme, width: 290 }));
  expect(svg).toContain('viewBox="0 0 290 80"');
  const { inksIn, rgba } = raster(svg, 2);
  expect(inksIn(4, 4, 56, 76)).toBe('B');
  expect([rgba(74, 50)[3], rgba(126, 10)[3]]).toEqual([0, 0]);
  expect([inksIn(90, 24, 126, 76), inksIn(126, 24, 162, 76)]).toEqual(['G', 'B']);
  expect(inksIn(172, 4, 224, 76)).toBe('R');
  expect(inksIn(234, 4, 286, 76)).toBe('K');
});

it('defines a repeated face once, and shares no id with another hand', () => {
  const hands = ['1111m', '111m'].map((mpsz) => unwrap(handSvg(mpsz)));
  expect(hands[0].match(/<symbol/g)).toHaveLength(1);
  const ids = hands.flatMap(idsIn);
  expect(new Set(ids).size).toBe(ids.length);
});

it.each([
  ['', {}, 'invalid-notation'],
  ['--', {}, 'invalid-notation'],
  ['<b>', {}, 'invalid-notation'],
  [7, {}, 'invalid-notation'],
  ['x'.repeat(145), {}, 'too-large'],
  ['1m', { theme: 'plaid' }, 'invalid-options'],
])('refuses %j with %j', (mpsz, options, code) => {
  expect(handSvg(mpsz, options)).toMatchObject({ ok: false, error: { code } });
});
